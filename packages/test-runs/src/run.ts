export interface FinishedCommand {
  /** The whole shell line, with its pipes and other steps. */
  command: string;
  /** stdout and stderr, with or without colour. */
  output: string;
  /** The whole line's. Leave it out if it is unknown. */
  exitCode?: number | undefined;
  /** Where the shell was when the line started. */
  folder?: string | undefined;
  /** Part of the output is missing, as when a client shortens it. */
  cut?: boolean | undefined;
  /** It was stopped, or is still running. */
  interrupted?: boolean | undefined;
  /** Tells a run that finished under `timeout` from one that was killed. */
  durationMs?: number | undefined;
  /** The caller knows that it ran tests, so its exit code counts whatever it is called. */
  isTest?: boolean | undefined;
}

/** A `script` is a program run to see what it does: `python repro.py`, `node -e`, `go run .` */
export type RunKind = "test" | "typecheck" | "lint" | "build" | "script";

/** Why a run failed. All but `code` are the environment's doing, or may be. */
export type Cause =
  | "code"
  /** No such command, task or test file, or a wrong option: nothing was checked. */
  | "not-started"
  | "missing-package"
  | "connection"
  | "timeout"
  /** A full disk, a port in use, a denied permission, a lock, no memory. */
  | "system";

/** One check or script of a command line. It is plain JSON, and all of its text is redacted. */
export interface Run {
  kind: RunKind;
  /** `passed` needs proof. Where the text does not settle it, it is `unknown`. */
  outcome: "passed" | "failed" | "unknown";
  /** Equal for two ways of typing one run: no `cd`, pipes, wrappers or display flags. */
  command: string;
  /** The given folder (or `.`) after the line's `cd`s, with `/`. `~` and `$X` stay as typed. */
  folder: string;
  /** The tool, where the command or the output shows it. */
  runner?: string;
  /** The failing tests that the output names, sorted. For other checks, a file and a rule. */
  failing: string[];
  /** How many fail. More than `failing` names if the output was cut; 0 if it does not say. */
  failedCount: number;
  /** How many tests passed, if the output says. */
  passedCount?: number;
  /** Equal for two runs that fail alike, wherever and whenever they ran. Empty unless failed. */
  fingerprint: string;
  /** The first failure, in one line. Empty unless failed. */
  message: string;
  /** Only if it failed. */
  cause?: Cause;
  /** git swaps files on this line (`git stash; npm test; git stash pop`): it saw other code. */
  sawOtherFiles?: true;
  /** Which tests or files it checks, for `covers`. */
  scopes: Scope[];
}

/** One way to say what a run checks. `npm test` has a second if it prints the command that it starts. */
export interface Scope {
  /** A runner, or a task's name. */
  tool: string;
  /** Files, folders or test ids, from the run's folder. None means all of it. */
  targets: string[];
  /** What leaves tests out: `-k total`, `--filter api`. */
  filters: string[];
  /** Other flags and variables, which may change the result. */
  options: string[];
  /** The run takes in at least this, and perhaps more. */
  atLeast?: true;
}
