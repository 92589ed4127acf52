import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A new folder, removed after the test. Its name has a space and an accent, as users' do. */
export function scratchFolder(): string {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "hindbrain tést ")));
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
  return path;
}

/** Contents by relative path; `null` deletes the file. */
export type Files = Record<string, string | Uint8Array | null>;

export function writeFiles(root: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    if (content === null) {
      rmSync(path);
    } else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  }
}

export interface ScratchRepo {
  root: string;
  git(...args: string[]): string;
  write(files: Files): void;
  /** Writes `files`, commits everything, and returns the commit's id. */
  commit(subject: string, files?: Files): string;
}

/** A real git repository. With `files` it has one commit; without, none. */
export function scratchRepo(files?: Files): ScratchRepo {
  const root = scratchFolder();
  const git = (...args: string[]): string =>
    execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
  const write = (changed: Files): void => writeFiles(root, changed);
  const commit = (subject: string, changed: Files = {}): string => {
    write(changed);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", subject);
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--initial-branch=main");
  git("config", "user.name", "Test");
  // Two repositories with the same commits, made in the same second, would be one history.
  git("config", "user.email", `${root.slice(-6)}@example.com`);
  if (files) commit("Start", files);
  return { root, git, write, commit };
}
