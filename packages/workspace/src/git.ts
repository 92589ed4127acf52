import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HindbrainError, InputError } from "@x/store/errors";
import { type EnvironmentOptions, environmentFor } from "./git-environment.ts";

export interface GitOptions extends EnvironmentOptions {
  /** Written to git's stdin. */
  input?: string;
  /** Exit codes other than 0 that are answers and not failures, such as 1 from `check-ignore`. */
  okCodes?: readonly number[];
  /** Settings for this call alone, as `name=value`. */
  config?: readonly string[];
  signal?: AbortSignal;
}

/** Runs git under the user's own settings, and gives its output to `onData` as it comes. */
export async function streamGit(
  folder: string,
  args: readonly string[],
  onData: (chunk: Buffer) => void,
  options: GitOptions = {},
): Promise<void> {
  const { input, okCodes = [], config = [], signal } = options;
  signal?.throwIfAborted();
  const settings = config.flatMap((setting) => ["-c", setting]);
  // Without the first option, even `status` rewrites the user's index.
  const git = spawn("git", ["--no-optional-locks", ...settings, ...args], {
    cwd: folder,
    env: environmentFor(options),
    signal,
    windowsHide: true,
  });
  await new Promise<void>((resolve, reject) => {
    let said = "";
    git.on("error", (error) => {
      reject(signal?.aborted ? signal.reason : notStarted(error, folder));
      // A filter that git has started outlives it, and its pipes would keep our process alive.
      for (const pipe of git.stdio) pipe?.destroy();
    });
    git.on("close", (code) => {
      if (code === 0 || okCodes.includes(code!)) resolve();
      else reject(failed(said.trim() || `exit code ${code}`, folder, args));
    });
    git.stderr.on("data", (chunk) => {
      said = (said + chunk).slice(-2000);
    });
    git.stdout.on("data", (chunk: Buffer) => {
      try {
        onData(chunk);
      } catch (error) {
        reject(error);
        git.stdout.destroy();
        git.kill();
      }
    });
    // If git stops before it has read everything, its exit code says why.
    git.stdin.on("error", () => {}).end(input);
  });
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

/** A private folder for what git must write to answer us, so that it writes nothing in the repository. */
export async function withScratchFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "hindbrain-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function notStarted(error: NodeJS.ErrnoException, folder: string): Error {
  if (!existsSync(folder)) return notARepository(folder);
  if (error.code !== "ENOENT") return error;
  return new HindbrainError("git_missing", "git was not found. Install it, or add it to PATH.");
}

function failed(said: string, folder: string, args: readonly string[]): HindbrainError {
  if (/not a git repository/i.test(said)) return notARepository(folder);
  if (/promisor remote|lazy fetching/.test(said)) {
    const advice = "For its whole history, run git fetch --refetch --no-filter.";
    return new HindbrainError(
      "not_fetched",
      `${folder} is a partial clone, and lacks what git ${args[0]} needs. ${advice}`,
    );
  }
  return new HindbrainError("git_failed", `git ${args[0]} failed in ${folder}: ${said}`);
}

function notARepository(folder: string): InputError {
  return new InputError("not_a_repository", `${folder} is not in a git repository.`);
}
