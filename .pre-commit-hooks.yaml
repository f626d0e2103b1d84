- id: flip-game
  name: flip-game
  description: Check every Flip Game solution in the repository
  language: rust
  entry: flip-game check
  # A helper that is changed or deleted can break a solution, and is none itself, so each commit
  # checks the whole repository. Under pre-commit, that is what `check` does if `args` has no path.
  pass_filenames: false
  always_run: true
