import { join } from "node:path";
import { connectHttp, connectStdio } from "@x/server-kit/testing";
import { runCli, scratchFolder, writeAtOnce, writeFiles, writeUntilKilled } from "@x/testing";
import { expect, test } from "vitest";
import { BUG, CLI, FIX, RENAMED } from "./fixtures/cart.ts";

const place = () => ({ cwd: scratchFolder(), env: { CALYX_STORAGE_DIR: scratchFolder() } });
const bugOf = (label) => `function run(job) {\n  return job.${label}(queue.${label}Limit, 1);\n}`;

async function writer(options) {
  const { json, pid } = await connectStdio(CLI, options);
  const write = (label) =>
    json("remember_code_outcome", {
      code: bugOf(label),
      fix: bugOf(label).replace("1)", "2)"),
      outcome: "failure",
      error_message: label,
    });
  return { json, pid, write };
}

async function expectAllRemembered({ json }, labels) {
  for (const label of labels) {
    const code = `setUp();\n${bugOf(label)}`;
    expect((await json("check_code_reflex", { code })).warning).toContain(`"${label}"`);
  }
}

test("what is taught over stdio is caught over HTTP, by a server that was already running", async () => {
  const options = place();
  const [stdio, http] = await Promise.all([connectStdio(CLI, options), connectHttp(CLI, options)]);
  expect((await http.json("check_code_reflex", { code: RENAMED })).status).toBe("neutral");
  await stdio.json("remember_code_outcome", { code: BUG, fix: FIX, outcome: "failure" });
  expect(await http.json("check_code_reflex", { code: RENAMED })).toMatchObject({
    status: "avoid",
    line: 3,
  });
});

test("four servers writing at once lose nothing", async () => {
  const options = place();
  const writers = await Promise.all([1, 2, 3, 4].map(() => writer(options)));
  await expectAllRemembered(writers[0], await writeAtOnce(writers, 25));
  expect((await writers[3].json("inspect_memory_state")).total_memories_stored).toBe(200);
});

test("kill -9 in mid-write loses nothing that was acknowledged", async () => {
  const options = place();
  const labels = await writeUntilKilled(() => writer(options), 8);
  await expectAllRemembered(await writer(options), labels);
});

test("a damaged store is an error, for the server and the command line, and the server lives on", async () => {
  const options = place();
  const path = join(options.env.CALYX_STORAGE_DIR, "lessons.db");
  writeFiles(options.env.CALYX_STORAGE_DIR, {
    "lessons.db": "not a database, and long enough to have a header".repeat(9),
  });
  const { call, client } = await connectStdio(CLI, options);
  const refusal = expect.stringContaining(`${path} is damaged`);
  expect(await call("remember_code_outcome", { code: BUG, outcome: "failure" })).toEqual({
    isError: true,
    text: refusal,
  });
  expect(await runCli(CLI, ["stats"], options)).toEqual({ code: 1, stdout: "", stderr: refusal });
  expect(await client.ping()).toEqual({});
});
