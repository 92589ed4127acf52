import { connectStdio } from "@x/server-kit/testing";
import { loopbackService, runCli, scratchFolder, writeFiles } from "@x/testing";
import { expect, test } from "vitest";
import { CLI, KILN_FILE, KILN_ID, TEAM_FOLDER } from "../fixtures/team.ts";

const run = (...args) => runCli(CLI, args);
const json = async (...args) => JSON.parse((await run(...args, "--json")).stdout);

test("the built server answers over stdio, with a team's operations", async () => {
  const { text } = await connectStdio(CLI, { args: ["--library", TEAM_FOLDER] });
  expect(await text("code", { query: "reflash the kiln" })).toContain(`id: ${KILN_ID}`);
  expect(await text("reasoning", { query: "How long will this take?" })).toMatch(/^\[PROCEDURE\]/);
});

test("ask looks in every mode, unless told one", async () => {
  const task = ["rename", "a", "column", "with no downtime"];
  expect(await run("ask", ...task)).toEqual({
    code: 0,
    stderr: "",
    stdout: expect.stringMatching(
      /^\[ENGINEERING PROCEDURE\].*id: code\/expand-contract.*harness-mcp show/s,
    ),
  });
  expect(
    await json("ask", "--mode", "adaptive-reasoning", "--kind", "estimate", ...task),
  ).toMatchObject({
    source: "local",
    id: expect.stringMatching(/^reasoning\//),
    injection: expect.stringMatching(/^\[PROCEDURE\]/),
    runnersUp: { length: 4 },
    adaptation: { rewritten: false },
  });
});

test("the built command rewrites through a model", async () => {
  const { origin } = await loopbackService(({ body }) => {
    const text = body.messages[0].content.replace("Step 1:", "Step 1: For this test:");
    return { choices: [{ message: { content: [{ type: "text", text }] } }] };
  });
  const env = { HARNESS_LLM_URL: origin, HARNESS_LLM_MODEL: "small" };
  expect(await runCli(CLI, ["ask", "--mode", "adaptive-code", "a flaky test"], { env })).toEqual({
    code: 0,
    stderr: "",
    stdout: expect.stringContaining("Step 1: For this test:"),
  });
});

test("ask uses the hosted service when a key is set, and prints its text as text", async () => {
  const { origin } = await loopbackService(({ body }, response) =>
    body.query === "fail"
      ? response.writeHead(500).end()
      : [{ reasoning: "[PROCEDURE]\nA\x1b[2JB" }],
  );
  const env = { EJENTUM_API_KEY: "key", EJENTUM_API_URL: origin };
  expect((await runCli(CLI, ["ask", "why"], { env })).stdout).toBe("[PROCEDURE]\nA\\u001b[2JB\n");
  expect(await runCli(CLI, ["ask", "fail"], { env })).toMatchObject({ code: 1, stdout: "" });
});

test("list gives a line for each operation", async () => {
  const entries = await json("list", "--mode", "code", "--library", TEAM_FOLDER);
  expect(entries.filter(({ mode }) => mode !== "code")).toEqual([]);
  expect(entries.at(-1)).toMatchObject({ id: KILN_ID, method: "Dual-bank firmware update" });
  expect((await run("list")).stdout).toMatch(/^code\/expand-contract +Stored data/m);
});

test("show prints an operation, or its graph", async () => {
  const show = (...args) => run("--library", TEAM_FOLDER, "show", "flash-kiln-firmware", ...args);
  expect((await show()).stdout).toMatch(/^Flash the kiln.*Dual-bank.*\[CORRECT PATTERN\]/s);
  expect((await show("--mermaid")).stdout).toMatch(
    /^flowchart TD\n {2}n0\["S1: cool and isolate"\]/,
  );
});

test("lint passes a good folder, and names each fault of a bad one", async () => {
  expect(await run("lint", TEAM_FOLDER)).toMatchObject({
    code: 0,
    stdout: "1 operation: 0 errors, 0 warnings\n",
  });

  expect((await run("lint", `${TEAM_FOLDER}/${KILN_ID}.md`)).stdout).toMatch(
    /^1 operation: 0 errors/,
  );

  const folder = scratchFolder();
  writeFiles(folder, {
    "code/a.md": KILN_FILE.replace("S3[LOOP]", "S9"),
    "code/b\u202e.md": "# Draft",
  });
  const { code, stdout } = await run("lint", "--library", folder);
  expect(code).toBe(1);
  expect(stdout).toContain("code/a: error: A jump leads to S9");
  expect(stdout).toContain("code/b\\u202e: error: The section");
});

test.each([
  [["ask", " "], "missing or blank"],
  [["ask", "--mode", "poetry", "a"], "Allowed choices"],
  [["show", "expand-contrat"], "code/expand-contract"],
  [["list", "--library", "no-such-folder"], "does not exist"],
  [["uninstall", "--yes", "--client", ""], "--client needs a value"],
  [["list", "--library", CLI], "no folder, and no Markdown file"],
  [["install", "--print", "--library", "no-such-folder"], "does not exist"],
])("%j is a usage error", async (args, message) => {
  const { code, stdout, stderr } = await run(...args);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("    at ");
});
