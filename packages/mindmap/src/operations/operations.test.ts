import { describe, expect, test } from "vitest";
import { sketch } from "../fixtures/helpers.ts";
import { activeTask, LIMITS, progressOf, readyTasks, render } from "../index.ts";

const labels = (nodes) => nodes.map((node) => node.label);

describe("touches", () => {
  const after = (...touches) => {
    const plan = sketch([{ label: "A", status: "in_progress" }], { workspacePath: "/w" });
    for (const touch of touches) plan.edit({ op: "touchFile", path: "a", ...touch });
    return plan.node("A").files;
  };
  const rename = (previousPath, path) => ({ action: "rename", previousPath, path });
  const [read, create, modify, remove] = ["read", "create", "modify", "delete"].map((action) => ({
    action,
  }));

  test.each([
    [[modify, read], ["modify a"]],
    [[read, modify], ["modify a"]],
    [[create, modify], ["create a"]],
    [[modify, remove], ["delete a"]],
    [[create, remove], []],
    [[remove, create], ["modify a"]],
    [[create, rename("a", "b")], ["create b"]],
    [[modify, rename("a", "b")], ["rename a b"]],
    [[rename("z", "a"), modify], ["rename z a"]],
    [[rename("a", "b"), rename("b", "c")], ["rename a c"]],
    [[rename("a", "b"), rename("b", "a")], ["modify a"]],
    [[rename("z", "a"), remove], ["delete z"]],
    [[{ path: "./x//../a" }, { path: "/w/a" }, { path: "../w/a" }], ["modify a"]],
    [
      [{ path: "/w2/a" }, { path: "../b" }],
      ["modify /w2/a", "modify /b"],
    ],
  ])("%j add up to %j", (touches, expected) => {
    const words = (touch) => [touch.action, touch.previousPath, touch.path].filter(Boolean);
    expect(after(...touches).map((touch) => words(touch).join(" "))).toEqual(expected);
  });

  test("Windows paths have the same normal form", () => {
    const plan = sketch([], { workspacePath: "C:\\My Code\\api" });
    for (const path of ["c:\\My Code\\api\\src\\a.ts", ".\\src\\a.ts", "src/a.ts"]) {
      plan.edit({ op: "touchFile", path });
    }
    expect(plan.node("Touched Files").files).toMatchObject([{ path: "src/a.ts" }]);
  });

  test("changes merge by kind and symbol, and what is not given again survives", () => {
    const fix = { kind: "fix", symbol: "f" };
    const [touch] = after(
      { lines: "1-2", summary: "First", changes: [{ ...fix, detail: "kept" }] },
      { lines: "3-4", changes: [{ kind: "add", symbol: "f" }, fix] },
    );
    expect(touch).toMatchObject({ lines: "3-4", summary: "First" });
    expect(touch.changes).toEqual([
      { ...fix, detail: "kept" },
      { kind: "add", symbol: "f" },
    ]);
  });

  test("go to the task touched last, even within one millisecond, and start a planned one", () => {
    const plan = sketch([{ label: "A", status: "in_progress" }, { label: "B" }]);
    for (const label of ["B", "A", "B"]) {
      plan.edit({ op: "touchFile", path: "x", nodeId: plan.id(label) });
      expect(plan.edit({ op: "touchFile", path: "y" }).nodeId).toBe(plan.id(label));
    }
    plan.edit({ op: "updateNode", nodeId: plan.id("A"), notes: "Not a switch" }, "person");
    expect(activeTask(plan.map).label).toBe("B");
  });

  test("a child node belongs to exactly one path", () => {
    const plan = sketch([{ label: "A", status: "in_progress" }]);
    for (const touch of [{ path: "a.tsx" }, { path: "a.ts" }, { path: "a.ts", lines: "1-9" }]) {
      plan.edit({ op: "touchFile", createChildNode: true, ...touch });
    }
    expect(plan.node("A").children.map((id) => plan.map.nodes[id].label)).toEqual([
      "a.tsx",
      "a.ts:1-9",
    ]);
  });

  test("the summary shows an edit, though another task read the file later", () => {
    const plan = sketch([{ label: "A" }, { label: "B" }]);
    plan.edit({ op: "touchFile", nodeId: plan.id("A"), path: "a.ts" });
    plan.edit({ op: "touchFile", nodeId: plan.id("B"), path: "a.ts", action: "read" });
    expect(render(plan.map, "markdown")).toContain("- [MODIFY] `a.ts` (via A; B)");
  });
});

describe("architecture", () => {
  const concept = (key, more) => ({ key, label: key.toUpperCase(), ...more });
  const mapped = (plan, nodes, links) => plan.edit({ op: "mapArchitecture", nodes, links });

  test("the same call twice changes nothing, and omitted fields stay", () => {
    const plan = sketch([{ label: "T", status: "blocked" }]);
    const nodes = [
      concept("b", { parentKey: "constructor", type: "risk" }),
      concept("constructor"),
    ];
    const links = [{ from: "b", to: "constructor", label: "threatens" }];
    const first = mapped(plan, nodes, links).map;
    expect(mapped(plan, nodes, links).map).toMatchObject({
      nodes: first.nodes,
      links: first.links,
    });
    expect(Object.keys(plan.map.nodes)).toHaveLength(5);

    mapped(plan, [concept("b"), { key: plan.id("T"), label: "T2" }]);
    expect(plan.node("B")).toMatchObject({ type: "risk", parent: plan.id("CONSTRUCTOR") });
    expect(plan.node("T2")).toMatchObject({ type: "task", status: "blocked", parent: "root" });
  });

  test("a link to an unknown key is skipped, and reported", () => {
    const { warnings, map } = mapped(
      sketch(),
      [concept("a")],
      [{ from: "a", to: "toString", label: "x" }],
    );
    expect(warnings).toEqual(['Skipped the link "a" → "toString": unknown key "toString".']);
    expect(map.links).toEqual([]);
  });

  test.each([
    [
      [concept("a", { parentKey: "b" }), concept("b", { parentKey: "a" })],
      /cycle: "a" → "b" → "a"/,
    ],
    [[concept("a", { parentKey: "a" })], /cycle/],
    [[concept("a", { parentKey: "nope" })], /"nope" \(parentKey of "a"\) was not found/],
    [[concept("a"), concept("a")], /given twice/],
    [[concept("root")], /root node cannot/],
  ])("refuses %j", (nodes, message) => {
    expect(() => mapped(sketch(), nodes)).toThrow(message);
  });
});

describe("the plan", () => {
  const build = () =>
    sketch([
      { label: "Ship", dependsOn: ["Build"], children: [{ label: "Tag" }] },
      { label: "Build", children: [{ label: "Parse" }, { label: "Print", dependsOn: ["Parse"] }] },
      { label: "Wait", status: "blocked", children: [{ label: "Ask" }] },
    ]);
  const complete = (plan, label) =>
    plan.edit({ op: "setStatus", nodeId: plan.id(label), status: "completed" });

  test("ready work is the unblocked leaves, and completing a task names the next", () => {
    const plan = build();
    expect(labels(readyTasks(plan.map))).toEqual(["Parse"]);
    expect(complete(plan, "Parse").next.label).toBe("Print");
    expect(complete(plan, "Print").next.label).toBe("Tag");
    expect(complete(plan, "Tag").next).toBeUndefined();
  });

  test("a parent of finished subtasks counts as done, until it gets another", () => {
    const plan = sketch([{ label: "P", children: [{ label: "A" }, { label: "B" }] }]);
    const percent = () => progressOf(Object.values(plan.map.nodes)).percent;
    complete(plan, "A");
    expect(percent()).toBe(33);
    complete(plan, "B");
    expect(percent()).toBe(100);
    plan.edit({ op: "addNode", parentId: plan.id("P"), label: "C" });
    expect(percent()).toBe(50);
  });

  test.each([
    ["Parse", "Print"],
    ["Parse", "Parse"],
    ["Parse", "Build"],
    ["Build", "Parse"],
    ["Parse", "Tag"],
  ])("%s cannot depend on %s", (task, dependency) => {
    const plan = build();
    const operation = { op: "updateNode", nodeId: plan.id(task), dependsOn: [plan.id(dependency)] };
    expect(() => plan.edit(operation)).toThrow(/cycle of tasks/);
  });

  test("a move that would make a cycle is refused too", () => {
    const plan = build();
    const move = (label, parent) => () =>
      plan.edit({ op: "moveNode", nodeId: plan.id(label), parentId: plan.id(parent) });
    expect(move("Ship", "Build")).toThrow(/cycle of tasks/);
    expect(move("Build", "Parse")).toThrow(/its own descendant/);
  });

  test("starting a task early is allowed, with a warning", () => {
    const plan = build();
    const { warnings } = plan.edit({
      op: "setStatus",
      nodeId: plan.id("Tag"),
      status: "in_progress",
    });
    expect(warnings).toEqual([
      `This task depends on unfinished work: ${plan.id("Build")} "Build".`,
    ]);
  });

  test("a chain of dependencies may be longer than the stack", () => {
    const steps = Array.from({ length: 5_000 }, (_, at) => ({
      label: `s${at}`,
      dependsOn: at < 4_999 ? [`s${at + 1}`] : [],
    }));
    expect(labels(readyTasks(sketch(steps).map))).toEqual(["s4999"]);
  });

  test("retyping drops a task's status and dependencies, and back again it is planned", () => {
    const plan = build();
    plan.edit({ op: "updateNode", nodeId: plan.id("Parse"), type: "note" });
    expect(plan.node("Parse")).not.toHaveProperty("status");
    expect(plan.node("Print")).not.toHaveProperty("dependsOn");
    plan.edit({ op: "updateNode", nodeId: plan.id("Parse"), type: "code" });
    expect(plan.node("Parse").status).toBe("planned");
  });

  test("a restored branch is as it was: place, files, links and dependencies", () => {
    const plan = build();
    plan.edit({ op: "touchFile", nodeId: plan.id("Parse"), path: "a.ts" });
    plan.edit({ op: "link", from: plan.id("Ask"), to: plan.id("Print"), label: "about" });
    const [from, nodeId] = [plan.map, plan.id("Build")];
    expect(plan.edit({ op: "removeNode", nodeId }).map.links).toEqual([]);
    const { nodes, links } = plan.edit({ op: "restoreNode", nodeId, from }).map;
    expect({ nodes, links }).toEqual({ nodes: from.nodes, links: from.links });
  });
});

describe("input", () => {
  const add = { op: "addNode", parentId: "root", label: "x" };
  test.each([
    [{ ...add, label: "x".repeat(LIMITS.labelLength + 1) }, /limit of 1,000 characters/],
    [{ ...add, notes: "x".repeat(LIMITS.notesLength + 1) }, /limit of 20,000 characters/],
    [{ ...add, files: Array(LIMITS.batchSize + 1).fill({ path: "a" }) }, /limit of 5,000 items/],
    [{ ...add, label: " \n" }, /label must not be empty/],
    [{ ...add, label: 7 }, /label must be a string/],
    [{ ...add, parentId: "constructor" }, /was not found/],
    [{ ...add, type: "note", status: "blocked" }, /only a task/],
    [{ op: "touchFile", path: "a", action: "rename" }, /needs previousPath/],
    [{ op: "touchFile", path: "a", changes: [{ kind: "rename", symbol: "f" }] }, /previousSymbol/],
    [
      { op: "touchFile", path: "a", action: "read", changes: [{ kind: "add", symbol: "f" }] },
      /A read/,
    ],
    [{ op: "touchFile", path: "a", changes: [null] }, /must be an object/],
    [{ op: "touchFile", path: "." }, /workspace itself/],
    [{ op: "toString" }, /use one of/],
  ])("case %# is refused", (operation, message) => {
    expect(() => sketch().edit(operation)).toThrow(message);
  });

  test("a tree stops at 100 levels", () => {
    const nested = (depth) => (depth === 0 ? [] : [{ label: "x", children: nested(depth - 1) }]);
    expect(Object.keys(sketch(nested(100)).map.nodes)).toHaveLength(101);
    expect(() => sketch(nested(101))).toThrow(/limit of 100 levels/);
  });

  test("secrets are redacted before they reach the log", () => {
    const secret = `ghp_${"a1B2".repeat(9)}`;
    const { entry } = sketch().edit({ ...add, label: `Use ${secret}`, notes: `TOKEN=${secret}` });
    expect(JSON.stringify(entry)).not.toContain(secret);
  });
});
