import { errorMessage, HindbrainError, InputError } from "@x/store/errors";
import { simpleGit } from "simple-git";

export interface GitOptions {
  /** Written to git's stdin. */
  input?: string;
  /** Exit codes other than 0 that are answers and not failures, such as 1 from `check-ignore`. */
  okCodes?: readonly number[];
  /** Use the index that git has named in the environment, as it does for a pre-commit hook. */
  inheritIndex?: boolean;
  signal?: AbortSignal;
}

/** Runs git and gives its output to `onData` as it comes. We only ever run commands that read. */
export async function streamGit(
  folder: string,
  args: readonly string[],
  onData: (chunk: Buffer) => void,
  { input, okCodes = [], inheritIndex, signal }: GitOptions = {},
): Promise<void> {
  const stop = new AbortController();
  try {
    await simpleGit({
      baseDir: folder,
      abort: signal ? AbortSignal.any([signal, stop.signal]) : stop.signal,
      allowEnvironment: inheritIndex ? ["GIT_INDEX_FILE"] : [],
      completion: { onClose: true, onExit: false },
      input: () => input,
      errors: (error, { exitCode, stdErr }) =>
        exitCode === 0 || okCodes.includes(exitCode)
          ? undefined
          : (error ?? new Error(Buffer.concat(stdErr).toString() || `exit code ${exitCode}`)),
    })
      .outputHandler((_command, stdout) => {
        // Without its own listener simple-git keeps no copy, so memory does not follow the output.
        stdout.removeAllListeners("data").on("data", (chunk: Buffer) => {
          try {
            if (chunk.length > 0 && !stop.signal.aborted) onData(chunk);
          } catch (error) {
            stop.abort(error);
          }
        });
        // simple-git waits 50 ms more after a command that printed nothing.
        stdout.prependListener("end", () => stdout.emit("data", Buffer.alloc(0)));
      })
      // Otherwise even `status` rewrites the user's index.
      .raw(["--no-optional-locks", ...args]);
  } catch (error) {
    signal?.throwIfAborted();
    if (!stop.signal.aborted) throw explainGitError(error, folder, args);
  }
  stop.signal.throwIfAborted();
}

export async function runGitForBytes(
  folder: string,
  args: readonly string[],
  options?: GitOptions,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await streamGit(folder, args, (chunk) => chunks.push(chunk), options);
  return Buffer.concat(chunks);
}

export async function runGit(
  folder: string,
  args: readonly string[],
  options?: GitOptions,
): Promise<string> {
  return (await runGitForBytes(folder, args, options)).toString();
}

function explainGitError(error: unknown, folder: string, args: readonly string[]): HindbrainError {
  const said = errorMessage(error).trim();
  if (said.includes("spawn git ENOENT")) {
    return new HindbrainError("git_missing", "git was not found. Install it, or add it to PATH.");
  }
  if (/not a git repository|directory that does not exist/i.test(said)) {
    return new InputError("not_a_repository", `${folder} is not in a git repository.`);
  }
  return new HindbrainError("git_failed", `git ${args[0]} failed in ${folder}: ${said}`);
}
