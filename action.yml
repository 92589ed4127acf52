name: Calyx regression check
description: Fails a change that brings back a bug which this repository has fixed before.
branding:
  icon: rotate-ccw
  color: orange

inputs:
  base:
    description: >-
      The revision that the change is compared with. By default a pull request's base branch, the
      commit before a push to the default branch, or else the default branch.
    default: ""
  fail-on-alarm:
    description: With false, alarms are reported and the step passes.
    default: "true"
  working-directory:
    description: Where the repository is checked out.
    default: "."
  program:
    description: The path of a calyx-mcp that is installed already. By default the action builds its own.
    default: ""

outputs:
  alarms:
    description: Whether there was an alarm, as true or false.
    value: ${{ steps.check.outputs.alarms }}
  sarif:
    description: The path of a SARIF file with the alarms and cautions.
    value: ${{ steps.check.outputs.sarif }}

runs:
  using: composite
  steps:
    - name: Build calyx-mcp
      if: inputs.program == ''
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npx -y -p "$(node -p 'require("./package.json").packageManager')" -c \
          "pnpm install --frozen-lockfile --filter . --filter @x/calyx-mcp... && pnpm --filter @x/calyx-mcp build"

    - name: Check the change
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Branch names reach the script as variables, so that none can become a command.
      env:
        PROGRAM: ${{ inputs.program }}
        BASE: ${{ inputs.base }}
        FAIL_ON_ALARM: ${{ inputs.fail-on-alarm }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        BEFORE_PUSH: ${{ github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: |
        if [ -n "$BASE" ]; then
          base=$BASE
        elif [ -n "${GITHUB_BASE_REF:-}" ]; then
          base=origin/$GITHUB_BASE_REF
        elif [ -n "$QUEUE_BASE" ]; then
          base=$QUEUE_BASE
        elif [ "$GITHUB_REF" = "refs/heads/$DEFAULT_BRANCH" ] && git cat-file -e "$BEFORE_PUSH^{commit}" 2>/dev/null; then
          base=$BEFORE_PUSH
        else
          base=origin/${DEFAULT_BRANCH:-$GITHUB_REF_NAME}
        fi

        program=(node "$GITHUB_ACTION_PATH/apps/calyx-mcp/dist/cli.js")
        if [ -n "$PROGRAM" ]; then program=("$PROGRAM"); fi
        sarif=$(mktemp -d "$RUNNER_TEMP/calyx.XXXXXX")/calyx.sarif
        status=0
        "${program[@]}" check --diff="$base...HEAD" --format github --sarif "$sarif" || status=$?
        # Node itself exits with 1 if it cannot start the program, and then there is no file.
        if [ "$status" -gt 1 ] || [ ! -f "$sarif" ]; then exit 2; fi

        alarms=false
        if [ "$status" = 1 ]; then alarms=true; fi
        printf 'alarms=%s\nsarif=%s\n' "$alarms" "$sarif" >>"$GITHUB_OUTPUT"
        if [ "$FAIL_ON_ALARM" != false ]; then exit "$status"; fi
