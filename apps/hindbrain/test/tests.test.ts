import { join } from "node:path";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { expect, test } from "vitest";
import { CLI } from "./agents.ts";

test("tests lists the likely tests of the uncommitted change, or of a range", async () => {
  const { root, write, commit } = scratchRepo({
    "src/cart.js": "export const total = 1;\n",
    "src/mail.js": "export const send = 1;\n",
    "test/cart.test.js": "expect(total);\n",
    "test/mail.test.js": "expect(send);\n",
  });
  const run = (...args) => runCli(CLI, ["tests", ...args], { cwd: join(root, "src") });
  const first = async (...args) => JSON.parse((await run(...args, "--json")).stdout).tests[0]?.path;
  expect(await run()).toEqual({
    code: 0,
    stdout: "",
    stderr: expect.stringContaining("No code is uncommitted"),
  });
  write({ "src/cart.js": "export const total = 2;\n" });
  expect((await run("--limit", "1")).stdout).toBe("test/cart.test.js\n");
  commit("Raise the total");
  write({ "src/mail.js": null });
  expect([await first(), await first("--diff", "HEAD~...HEAD")]).toEqual([
    "test/mail.test.js",
    "test/cart.test.js",
  ]);
  expect((await run("--diff", "nowhere")).stderr).toContain('no commit "nowhere"');
  const outside = await runCli(CLI, ["tests"], { cwd: scratchFolder() });
  expect(outside.stderr).toContain("not in a git repository");
});
