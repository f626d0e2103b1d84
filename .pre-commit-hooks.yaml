- id: flip-game
  name: flip-game
  description: Check every Flip Game solution in the repository
  language: rust
  entry: flip-game check
  args: [.]
  # A changed helper can break a solution, and is none itself, so the whole folder is checked.
  pass_filenames: false
  files: (?i)\.(py3?|java|c|cc|cpp|cxx|c\+\+|h|hpp|[cm]?[jt]s|rs|go|cs|kt|md|markdown|mdx)$
