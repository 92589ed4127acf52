// Sessions of test runs. A model wrote each story, and labelled it by what the agent in it is doing.
//
// Runs are separated by commas:
//   ok              every test passes
//   a:v1 b:u        tests a and b fail, each with an error (see ERRORS in output.ts)
//   a-f:n           tests a to f all fail with that error
//   !1              the code does not load, with syntax error number 1
//   lint> ...       another command (any word); tail> cuts the usual command's output to its summary
//   * ...           the first run of the loop

export type Trace = readonly [story: string, runs: string];

export interface TraceSet {
  stuck: Trace[];
  redGreen: Trace[];
  slowProgress: Trace[];
  flaky: Trace[];
  /** The agent is fine, but a stuck one could have produced the very same runs. */
  lookAlikes: Trace[];
}
