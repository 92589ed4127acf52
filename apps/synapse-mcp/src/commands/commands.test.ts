import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MindmapStore } from "@x/mindmap/node";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { expect, onTestFinished, test } from "vitest";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const ESCAPE = "\u001b[2J";

async function project() {
  const repo = scratchRepo({ "a.ts": "one\n" });
  const store = new MindmapStore({ folder: scratchFolder() });
  onTestFinished(() => store.close());
  const initialPlan = [{ label: `Edit${ESCAPE}`, status: "in_progress" }, { label: "Test" }];
  const { mindmapId: id, nodes } = await store.create({
    title: `Goal${ESCAPE}`,
    workspacePath: repo.root,
    initialPlan,
  });
  repo.write({ "a.ts": `two${ESCAPE}\n` });
  await store.sync(id);
  const run = (...args) =>
    runCli(CLI, args, { cwd: repo.root, env: { SYNAPSE_DATA_DIR: store.folder } });
  return { repo, store, id, last: nodes[2].id, run };
}

test("list, show, resume, diff and history describe this project's map, as plain text", async () => {
  const { store, id, last, run } = await project();
  await store.edit(id, { op: "comment", nodeId: last, text: "Soon" }, { actor: "person" });
  for (const [command, expected] of [
    ["list", new RegExp(`^ID .*\n${id} .* 0/2 .* Goal`)],
    ["show", /\[~\] Edit.*\n.*\[MODIFY\] a\.ts/],
    ["resume", /From the user: .*Soon/],
    ["diff", /modify a\.ts \(\+1\/-1 lines\)\n@@ .*\n-one\n\+two/],
    ["history", /\n2 .* git .* File modify: a\.ts\n3 .* person .* Comment on "Test"/],
  ]) {
    const { code, stdout } = await run(command);
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(expected) });
    expect(stdout).not.toContain("\u001b");
  }
  expect((await store.takeUnread(id)).messages).toHaveLength(1);
  expect(JSON.parse((await run("list", "--json")).stdout).rows).toMatchObject([
    { id, nodeCount: 3 },
  ]);
});

test("an earlier state can be shown, and a removed node restored", async () => {
  const { store, id, last, run } = await project();
  await store.edit(id, { op: "removeNode", nodeId: last });
  expect((await run("show", id, "--at", "1")).stdout).toContain(`[ ] Test [${last}]`);
  expect((await run("restore", last)).stdout).toBe('Restored node "Test" (1 node).\n');
  expect((await store.get(id)).nodes.root.children).toContain(last);
});

test("every export says that it is an earlier state, and what it withheld", async () => {
  const { store, id, run } = await project();
  const label = "Read /home/dev/clients/plan.txt";
  const { entry } = await store.edit(id, { op: "addNode", parentId: "root", label });
  await store.edit(id, { op: "addNode", parentId: "root", label: "Later" });
  const caveat = /An earlier state: entry \d+ of \d+\. Withheld: \d local paths?\./;
  for (const format of ["json", "html", "markdown", "text", "mermaid"]) {
    const { stdout, stderr } = await run("export", "-f", format, "--at", `${entry.seq}`);
    expect(stdout).not.toContain("/home/dev");
    expect(stdout).not.toContain((await store.status(id)).folder);
    expect(stderr).toMatch(caveat);
    if (format !== "json") expect(stdout).toMatch(caveat);
  }
});

test("export picks a format by extension, and its JSON imports to the same map", async () => {
  const { store, id, run } = await project();
  const folder = scratchFolder();
  const [json, markdown, broken] = ["m.json", "m.md", "broken.json"].map((name) =>
    join(folder, name),
  );
  await run("export", "--output", markdown);
  expect(readFileSync(markdown, "utf8")).toMatch(/^# Plan & Code Summary: Goal/);
  expect((await run("export", "--format", "mermaid")).stdout).toMatch(/^mindmap\n/);

  const map = await store.get(id);
  await run("export", "--whole", "-o", json);
  expect(await run("import", json)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("exists already"),
  });
  await store.delete(id);
  writeFileSync(broken, "{");
  expect(await run("import", broken, json)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`Imported ${id}`),
    stderr: expect.stringContaining("broken.json is not valid JSON"),
  });
  expect(await store.get(id)).toEqual({ ...map, seq: 1 });
});

test("a mistake is one line, and exit code 2", async () => {
  const env = { SYNAPSE_DATA_DIR: scratchFolder() };
  for (const args of [["show"], ["show", "mm_nope"], ["export", "-f", "pdf"], ["--reply", "all"]]) {
    const { code, stdout, stderr } = await runCli(CLI, args, { env, cwd: env.SYNAPSE_DATA_DIR });
    expect({ code, stdout, stderr }).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/^error: .*\n$/),
    });
  }
});

test("rules prints the instructions as a snippet or a skill", async () => {
  expect((await runCli(CLI, ["rules"])).stdout).toMatch(/^## Synapse\n[\s\S]*create_mindmap/);
  expect((await runCli(CLI, ["rules", "--skill"])).stdout).toMatch(/^---\nname: synapse\n/);
});

test("init registers the server, with its reply mode", async () => {
  const home = scratchFolder();
  const args = ["init", "--client", "cursor", "--yes", "--reply", "full"];
  expect((await runCli(CLI, args, { env: { HOME: home, USERPROFILE: home } })).code).toBe(0);
  const { synapse } = JSON.parse(readFileSync(join(home, ".cursor/mcp.json"), "utf8")).mcpServers;
  expect(synapse.args.join(" ")).toContain("--reply full");
});

test("init with no terminal to ask on fails, and changes nothing", async () => {
  const home = scratchFolder();
  const env = { HOME: home, USERPROFILE: home };
  const init = (...flags) => runCli(CLI, ["init", "--client", "cursor", ...flags], { env });
  expect(await init()).toMatchObject({ code: 1, stderr: expect.stringContaining("--yes") });
  expect((await init("--dry-run")).code).toBe(0);
  expect(existsSync(join(home, ".cursor"))).toBe(false);
});
