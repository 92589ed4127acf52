import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const base = realpathSync(mkdtempSync(join(tmpdir(), "hindbrain-check-")));
process.on("exit", () => rmSync(base, { recursive: true, force: true }));

/** A new folder outside the checkout, removed at exit. */
export function scratch(): string {
  return mkdtempSync(join(base, "scratch-"));
}

/** A user's environment: without what pnpm sets for its scripts, which would steer npm. */
const usersEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|nodedir|cache)$)|pnpm_|NODE_PATH$)/.test(name),
  ),
);

/** Runs a program, and returns its output. If it fails, the error holds what it printed. */
export function run(cwd: string, program: string, args: string[], env: object = {}): string {
  return execFileSync(program, args, {
    cwd,
    env: { ...usersEnvironment, ...env },
    encoding: "utf8",
    stdio: "pipe",
  });
}
