raise SystemExit("a file that has nothing to do with the game was run")
