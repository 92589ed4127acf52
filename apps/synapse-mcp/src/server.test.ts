import { connectInProcess } from "@x/server-kit/testing";
import { scratchFolder, scratchRepo } from "@x/testing";
import { estimateTokens } from "@x/text";
import { describe, expect, test } from "vitest";
import { agentWithMap } from "./fixtures/agent.ts";
import { sixtyCalls } from "./fixtures/sixty-calls.ts";
import { createServer } from "./server.ts";

const connect = () =>
  connectInProcess(createServer({ folder: scratchFolder() }), { folder: scratchFolder() });

test("it lists 16 tools within 3,000 tokens, and teaches them", async () => {
  const { client } = await connect();
  const listed = await client.listTools();
  expect(listed.tools).toHaveLength(16);
  expect(estimateTokens(JSON.stringify(listed))).toBeLessThanOrEqual(3_000);
  expect(client.getInstructions()).toMatch(
    /create_mindmap[\s\S]*map_architecture[\s\S]*nextNodeId/,
  );
  expect(client.getInstructions().length).toBeLessThan(2_000);
  const given = { task: "Fix it", workspacePath: "/w" };
  const { messages } = await client.getPrompt({ name: "track-coding-plan", arguments: given });
  expect(messages).toMatchObject([{ role: "user" }]);
  expect(messages[0].content.text).toMatch(/log_file_touch[\s\S]*Task: Fix it\nWorkspace: \/w$/);
});

test("update_node relabels the root, and an empty parameter changes nothing", async () => {
  const { json, text } = await connect();
  const { id: mindmapId } = await json("create_mindmap", { title: "Ship" });
  const update = async (fields) => {
    await text("update_node", { mindmapId, nodeId: "root", ...fields });
    return json("get_mindmap", { mindmapId });
  };
  await update({ label: "Ship version 2", notes: "By Friday" });
  expect(await update({ label: "", notes: "", type: null, parentId: "" })).toMatchObject({
    title: "Ship",
    nodes: { root: { type: "root", label: "Ship version 2", notes: "By Friday" } },
  });
  expect((await update({ notes: " " })).nodes.root.notes).toBeUndefined();
});

test("with several roots, a map is synced and resumed in the one that holds its files", async () => {
  const [web, api] = [scratchRepo(), scratchRepo()];
  const { json, text } = await connectInProcess(createServer({ folder: scratchFolder() }), {
    folder: [web.root, api.root],
  });
  const { id: mindmapId } = await json("create_mindmap", { title: "Add users" });
  api.write({ "routes/users.js": "export const users = [];\n" });
  await text("log_file_touch", { mindmapId, path: "routes/users.js", action: "create" });
  await text("sync_git_status", { mindmapId });
  expect((await json("get_mindmap", { mindmapId })).workspacePath).toBe(api.root);
  expect(await text("resume_mindmap")).toContain("Add users");
});

test("the 58 writes of a usual task cost at most 2,400 tokens", async () => {
  const { writes, reads } = await sixtyCalls(await connect());
  expect(writes).toHaveLength(58);
  expect(writes.reduce((sum, text) => sum + estimateTokens(text), 0)).toBeLessThanOrEqual(2_400);
  expect(reads[0]).toContain("Progress: 6/6 tasks completed (100%)");
  expect(reads[0]).toContain("Code changes: 18 add, 18 fix, 6 test");
  expect(reads[1]).toContain("──[shapes]──▶ Module 2");
});

describe("a write replies with what changed", () => {
  test("create_mindmap", async () => {
    const { created, a, b } = await agentWithMap();
    expect(created).toEqual({
      id: expect.stringMatching(/^mm_\w{8}$/),
      title: "Goal",
      nodes: {
        root: { id: "root", label: "Goal", type: "root", parent: null, children: [a, b] },
        [a]: { id: a, label: "A", type: "task", status: "in_progress", parent: "root" },
        [b]: { id: b, label: "B", type: "task", status: "planned", parent: "root", dependsOn: [a] },
      },
    });
  });

  test("log_file_touch and update_plan_status", async () => {
    const { json, mindmapId: id, a, b } = await agentWithMap();
    expect(
      await json("log_file_touch", { path: "./a.ts", changes: '[{"kind":"add","symbol":"f"}]' }),
    ).toEqual({
      id,
      nodes: { [a]: { id: a, files: [{ path: "a.ts", action: "modify" }] } },
    });
    expect(await json("update_plan_status", { nodeId: a, status: "completed" })).toEqual({
      id,
      nodes: { [a]: { id: a, status: "completed" } },
      next: { id: b, label: "B", type: "task", status: "planned" },
    });
  });

  test("map_architecture, link_nodes and unlink_nodes", async () => {
    const { json, a } = await agentWithMap();
    const mapped = await json("map_architecture", {
      nodes: [{ key: "api", label: "API", files: [{ path: "api.ts", action: "read" }] }],
      links: [
        { from: "api", to: a, label: "needs" },
        { from: "api", to: "db", label: "reads" },
      ],
    });
    const [api] = mapped.nodes[mapped.containerId].children;
    expect(mapped.nodes[api]).toMatchObject({ key: "api", type: "component" });
    expect(mapped.warnings).toEqual(['Skipped the link "api" → "db": unknown key "db".']);

    const { links } = await json("link_nodes", {
      from: api,
      to: a,
      label: "needs",
      style: "dashed",
    });
    expect(links).toEqual([{ ...mapped.links[0], style: "dashed" }]);
    expect((await json("unlink_nodes", { from: api, to: a })).removed).toEqual([links[0].id]);
    expect((await json("get_mindmap")).links).toEqual([]);
  });

  test("add_node, update_node and remove_node", async () => {
    const { json, a, b } = await agentWithMap();
    const files = [{ path: "x.ts" }, { path: "y.ts" }];
    const [id] = Object.keys((await json("add_node", { parentId: a, label: "C", files })).nodes);
    const updated = await json("update_node", {
      nodeId: id,
      label: "D",
      parentId: b,
      removeFiles: ["x.ts"],
    });
    expect(updated.nodes).toEqual({ [id]: { id, label: "D", parent: b } });
    expect((await json("get_mindmap")).nodes[id].files).toMatchObject([{ path: "y.ts" }]);
    expect((await json("remove_node", { nodeId: b })).removed).toEqual([id, b]);
  });

  test("sync_git_status, in the client's folder by default", async () => {
    const repo = scratchRepo({ "a.py": "def f():\n    return 1\n" });
    const { json, text, a } = await agentWithMap({ project: repo.root });
    expect(await text("sync_git_status")).toBe(
      `No uncommitted git changes detected in ${repo.root}.`,
    );
    expect((await json("get_mindmap")).workspacePath).toBe(repo.root);

    repo.write({ "a.py": "def f():\n    return 2\n" });
    await json("log_file_touch", { path: "b.py" });
    const synced = await json("sync_git_status");
    expect(synced.summary).toBe("1 file changed (+1/-1 lines); 1 unlogged; 1 unconfirmed.");
    expect(synced.nodes[a].files).toEqual([
      { path: "b.py", action: "modify", mark: "unconfirmed" },
      { path: "a.py", action: "modify", mark: "unlogged" },
    ]);
    expect(await text("render_mindmap", { format: "text" })).toMatch(/\{unlogged\}\n +~ modify f/);

    repo.commit("Done");
    expect((await json("sync_git_status")).summary).toBe(
      `${synced.summary} No uncommitted git changes detected in ${repo.root}.`,
    );
  });

  test("map_architecture names its branch, also when it only updates", async () => {
    const { json } = await agentWithMap();
    const input = { nodes: [{ key: "api", label: "API" }] };
    const { containerId, nodes } = await json("map_architecture", input);
    expect(nodes[containerId].label).toBe("Code Mental Model (HLD)");
    expect((await json("map_architecture", input)).containerId).toBe(containerId);
  });

  test("create_mindmap says when its workspace does not exist", async () => {
    const workspacePath = `${scratchFolder()}/typo`;
    const reply = await (await connect()).json("create_mindmap", { title: "x", workspacePath });
    expect(reply.warnings).toEqual(["The workspace does not exist yet, so tasks get no diffs."]);
  });
});

test("resume_mindmap finds this project's map, list_mindmaps every one, until it is deleted", async () => {
  const { agent, text, mindmapId, a } = await agentWithMap();
  await agent.json("create_mindmap", { title: "Elsewhere", workspacePath: scratchFolder() });
  expect(await agent.text("resume_mindmap")).toBe(
    `Mindmap ${mindmapId}, goal "Goal": 0/2 tasks done.\nActive: ${a} "A"`,
  );
  expect(await agent.text("list_mindmaps")).toMatch(
    /^• mm_\w+ {2}– {2}"Elsewhere" \(1 nodes, updated .*Z\)\n• .*"Goal" \(3 nodes, .*\) 0\/2 done$/,
  );
  await text("delete_mindmap");
  expect(await agent.text("resume_mindmap")).toContain("no mindmap yet");
  expect(await agent.text("list_mindmaps", { workspacePath: scratchFolder() })).toBe(
    "No mindmaps yet.",
  );
});

test("a person's comment comes once, in the next reply of any kind, which stays well formed", async () => {
  const { text, json, call, comment, a } = await agentWithMap({ project: scratchRepo().root });
  for (const [tool, args] of [
    ["log_file_touch", { path: "a.ts", action: "read" }],
    ["get_mindmap", {}],
  ]) {
    await comment(`For ${tool}`);
    await call("update_node", { nodeId: "an error takes nothing" });
    expect((await json(tool, args)).fromUser).toEqual([`${a}: Comment on "A": "For ${tool}"`]);
    expect(await json(tool, args)).not.toHaveProperty("fromUser");
  }
  for (const tool of ["get_plan_summary", "resume_mindmap", "sync_git_status"]) {
    await comment("Use Redis");
    expect(await text(tool)).toMatch(/From the user: .*Use Redis/);
    expect(await text(tool)).not.toContain("Use Redis");
  }
  await comment("%%{init}%%\nroot");
  expect(await text("render_mindmap", { format: "mermaid" })).toMatch(
    /\n%% From the user: .*"% %\{init\}% %\n%% root"$/,
  );
});

test("bad input is a clear error, and changes nothing", async () => {
  const { agent, call, json, mindmapId, a, b } = await agentWithMap();
  const before = await json("get_mindmap");
  const cases = [
    ["get_mindmap", { mindmapId: `${mindmapId}x` }, `The closest ids are: ${mindmapId} "Goal"`],
    ["get_mindmap", { mindmapId: "../etc" }, "an id has only"],
    ["get_mindmap", { cursor: "soon" }, "not a cursor"],
    ["list_mindmaps", { mindmapId: null, cursor: "-1" }, "not a cursor"],
    ["add_node", { parentId: "rot", label: "x" }, 'The closest ids are: root "Goal"'],
    ["add_node", { parentId: "root", label: "x", type: "epic" }, "expected one of plan, task"],
    [
      "add_node",
      { parentId: "root", label: "x", files: [{ path: "a", action: "rename" }] },
      "previousPath",
    ],
    ["update_plan_status", { nodeId: a, status: "completed", nextNodeId: "root" }, "only a task"],
    ["update_node", { nodeId: a, label: "New", dependsOn: [b] }, "cycle"],
    ["update_node", { nodeId: "root", label: "x", type: "note" }, "label and notes"],
    ["remove_node", { nodeId: "root" }, "root node cannot"],
    ["link_nodes", { from: a, to: "n_nope", label: "x" }, '"n_nope" (to) was not found'],
    ["unlink_nodes", { from: a, to: b }, "No link from"],
    ["sync_git_status", {}, "not a git repository"],
    ["create_mindmap", { mindmapId: null, title: " " }, "title must not be empty"],
    ["create_mindmap", { mindmapId: null, title: "x", workspacePath: "src" }, "absolute"],
    [
      "create_mindmap",
      {
        mindmapId: null,
        title: "x",
        initialPlan: [{ label: "a", children: [{ label: "b", children: [{ label: "c" }] }] }],
      },
      "children.0.children: unknown parameter",
    ],
  ];
  for (const [tool, args, message] of cases) {
    expect(await call(tool, args)).toEqual({
      isError: true,
      text: expect.stringContaining(message),
    });
  }
  expect(await json("get_mindmap")).toEqual(before);
  expect((await agent.text("list_mindmaps")).split("\n")).toHaveLength(1);
});

describe("a large store", () => {
  const nodes = Array.from({ length: 1_000 }, (_, at) => ({
    key: `k${at}`,
    label: `Part ${at} of the request path`,
  }));

  async function pages(read) {
    const texts = [];
    for (let cursor = null; cursor !== undefined; ) {
      texts.push(await read(cursor));
      expect(estimateTokens(texts.at(-1))).toBeLessThanOrEqual(8_000);
      cursor = /cursor(?:":| )"([\d.]+)"/.exec(texts.at(-1))?.[1];
    }
    return texts;
  }

  test("is read in pages of one state, though the map changes meanwhile", async () => {
    const { text, a } = await agentWithMap();
    const reply = await text("map_architecture", { nodes });
    expect(estimateTokens(reply)).toBeLessThanOrEqual(8_000);
    const cut = JSON.parse(reply);
    expect(Object.keys(cut.nodes).length + cut.omitted).toBe(1_001);

    const parts = await pages(async (cursor) => {
      const page = await text("get_mindmap", { cursor: cursor ?? cut.cursor });
      await text("add_node", { parentId: a, label: "Later" });
      return page;
    });
    expect(new Set(parts.flatMap((page) => Object.keys(JSON.parse(page).nodes))).size).toBe(1_004);
    const outline = await pages((cursor) => text("render_mindmap", { format: "text", cursor }));
    expect(outline.length).toBeGreaterThan(1);
    expect(outline.join().match(/Part \d+/g)).toHaveLength(1_000);
  });

  test("is listed in pages", async () => {
    const { agent, store } = await agentWithMap();
    for (let at = 0; at < 60; at++) await store.create({ title: "t".repeat(1_000) });
    const listed = await pages((cursor) => agent.text("list_mindmaps", { cursor }));
    expect([listed.length, new Set(listed.join().match(/mm_\w+/g)).size]).toEqual([2, 61]);
  });

  test("comes whole, on writes and reads, with --reply full", async () => {
    const { json, store, mindmapId } = await agentWithMap({ reply: "full" });
    const { containerId: _, ...written } = await json("map_architecture", { nodes });
    expect(written).toEqual(await store.get(mindmapId));
    expect(await json("get_mindmap")).toEqual(written);
    expect(await json("render_mindmap", { format: "json" })).toEqual(written);
  });
});
