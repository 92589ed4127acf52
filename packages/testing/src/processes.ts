import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

export interface RunOptions {
  cwd?: string;
  /** Added to the test's own environment. */
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
}

export interface RunResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs a built script under Node, to its end. */
export async function runCli(
  script: string,
  args: string[],
  { cwd, env, input }: RunOptions = {},
): Promise<RunResult> {
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  // A command may rightly stop reading early, as when its input is too large.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, stdout, stderr };
}
