import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { expect, test, vi } from "vitest";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const BUG =
  "export function last(items) {\n  check(items);\n  return items[items.length].price;\n}\n";
const FIXED = BUG.replace("length]", "length - 1]");

test.skipIf(process.platform === "win32")(
  "a session learns the history by itself, unless that is turned off, and leaves no process",
  async () => {
    const repo = scratchRepo({ "cart.js": BUG });
    repo.commit("Fix reading past the end", { "cart.js": FIXED });
    const where = { cwd: repo.root, env: { HOME: scratchFolder(), HINDBRAIN_LEARN: "" } };
    const hook = async (session_id, event) => {
      const input = JSON.stringify({ session_id, cwd: repo.root, ...event });
      const { stdout } = await runCli(CLI, ["hook", "--client", "claude-code"], {
        ...where,
        input,
      });
      const processes = () => execFileSync("ps", ["-ww", "-eo", "args"], { encoding: "utf8" });
      await vi.waitFor(() => expect(processes()).not.toContain(repo.root), { timeout: 200_000 });
      return stdout;
    };
    const undoIn = async (session) => {
      await hook(session, { hook_event_name: "SessionStart", source: "startup" });
      const tool_input = { file_path: join(repo.root, "cart.js"), content: BUG };
      return hook(session, { hook_event_name: "PreToolUse", tool_name: "Write", tool_input });
    };

    await runCli(CLI, ["config", "learn", "off"], where);
    expect(await undoIn("first")).not.toContain("brings back");
    await runCli(CLI, ["config", "learn", "--unset"], where);
    expect(await undoIn("second")).toMatch(/brings back.*Fix reading past the end/);
  },
  300_000,
);
