import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runCli, scratchFolder, writeFiles } from "@x/testing";
import { expect, test } from "vitest";

test("the README's agent loop is told of a loop, a lesson and an alarm", async () => {
  const readme = readFileSync(join(import.meta.dirname, "../README.md"), "utf8");
  const block = (kind) => new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, "s").exec(readme)[1];
  const built = pathToFileURL(join(import.meta.dirname, "../dist/node.js"));
  const example = block("js")
    .replace("@x/session/node", built)
    .replace("openSessions()", "openSessions({ deadlineMs: 100_000, onError: console.error })");
  const cwd = scratchFolder();
  writeFiles(cwd, { "package.json": '{ "type": "module" }', "example.js": example });
  execFileSync("sh", ["-c", block("sh setup")], { cwd });
  expect(await runCli("example.js", [], { cwd, env: { HOME: scratchFolder() } })).toEqual({
    code: 0,
    stderr: "",
    stdout: expect.stringMatching(
      /agent: .*a loop.*\n.*person: .*learned.*\n.*agent: .*brings back/,
    ),
  });
});
