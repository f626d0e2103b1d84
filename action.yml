name: flip-game
description: Check Flip Game solutions (LeetCode 293 and 294), and show each failure on its line
inputs:
  paths:
    description: Files, folders and globs to check. A path with spaces goes on a line of its own.
    default: .
  args:
    description: More arguments for `flip-game check`, quoted as in a shell. With `-- COMMAND`, give no paths.
    default: ""
runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/run" key >>"$GITHUB_OUTPUT"
    - id: restore
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/flip-game-bin
        key: ${{ steps.source.outputs.key }}
    - shell: bash
      env:
        FLIP_GAME_BIN: ${{ runner.temp }}/flip-game-bin
      run: bash "$GITHUB_ACTION_PATH/action/run" build
    # Saved before the check, since a job that fails saves no cache at its end.
    - if: steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/flip-game-bin
        key: ${{ steps.source.outputs.key }}
    - shell: bash
      env:
        FLIP_GAME_BIN: ${{ runner.temp }}/flip-game-bin
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/action/run" check
