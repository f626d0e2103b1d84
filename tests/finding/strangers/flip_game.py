def flip_rows(grid):
    return [row[::-1] for row in grid]


print("-" * 30)
raise SystemExit("a stranger's program was run")
