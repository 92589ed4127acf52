# Both are verbose, since pre-commit would otherwise hide the cautions and warnings of a pass.
- id: calyx-check
  name: calyx
  description: Stops a commit that brings back a fixed bug. Builds its own calyx-mcp on first use.
  entry: calyx-mcp check --staged
  language: node
  require_serial: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: calyx-check-installed
  name: calyx
  description: The same, with the calyx-mcp that is on the PATH.
  entry: calyx-mcp check --staged
  language: system
  require_serial: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
