// Importing this moves the benchmark into a scratch home, so it never touches real data.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { useHome } from "@x/testing/home";

const home = realpathSync(mkdtempSync(join(tmpdir(), "hindbrain-bench-")));
useHome(home);
process.on("exit", () => rmSync(home, { recursive: true, force: true }));

/** A new folder, removed at exit. */
export function scratch(): string {
  return mkdtempSync(join(home, "scratch-"));
}

/** The path of an app's built command, such as `calyx-mcp`. */
export function cli(app: string): string {
  return fileURLToPath(new URL(`../../apps/${app}/dist/cli.js`, import.meta.url));
}
