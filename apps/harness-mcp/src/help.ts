// What the help says below the options. docs/commands.md is made from the help.

export const VARIABLES_HELP = `
Variables:
  HARNESS_LLM_URL         an OpenAI-compatible endpoint for the adaptive modes: its
                          address, its /v1 base or its /chat/completions URL
  HARNESS_LLM_MODEL       the model's name
  HARNESS_LLM_KEY         its key, if it needs one
  HARNESS_LLM_TIMEOUT_MS  for each of the two prompts (default: 20000)
  HARNESS_API_KEYS        keys for POST /harness/, with commas between them
  HARNESS_RATE_LIMIT      requests a minute for each key (default: 100)
  EJENTUM_API_KEY         ask Ejentum's hosted service, and not the local library
  EJENTUM_API_URL         another address for that service
  EJENTUM_TIMEOUT_MS      its time limit (default: 10000; 45000 if adaptive)
  HTTPS_PROXY, HTTP_PROXY, NO_PROXY
                          a proxy. This machine is reached directly, unless
                          NO_PROXY is set and empty`;

export const LINT_HELP = `
Your operations are compared with each other and with the bundled ones.
It exits with 1 on an error:
  format          a part is missing, the name is not in kebab case, or the graph
                  does not parse cleanly
  size            not 1,500 to 4,096 bytes as served, with 3 to 6 kinds, 15 to 20
                  examples and a When under 140 characters
  topology        the graph's steps are not the procedure's, a gate lacks an exit,
                  a node is unreachable or reaches no end, or no negative anchor
  similar-text    two texts share 10% of their word trigrams
  stock-phrase    eight words in a row are in three operations
  graph-shape     over 5% of a mode's graphs have one shape
  same-purpose    two operations have the same method and failure
  wins-too-often  over 10% of a mode's held-out examples find one operation
  confusable      (a warning) over 30% of an operation's find one other`;
