import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchStore } from "./fixtures/helpers.ts";
import {
  activeTask,
  applyEntries,
  createMindmap,
  editMindmap,
  FILE_ACTIONS,
  FLAG_KINDS,
  importMindmap,
  isOpenFlag,
  isTaskType,
  NODE_TYPES,
  progressOf,
  readyTasks,
  replay,
  resumeBrief,
  TASK_STATUSES,
  VERDICTS,
  walk,
} from "./index.ts";

// A node is drawn as a number, and picked from the map's nodes when the operation runs.
const node = fc.nat().map((pick) => ({ pick }));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const label = fc.oneof(
  fc.constantFrom("a", "Confirmed", "Touched Files"),
  fc.string({ unit: "binary" }),
);
const key = fc.constantFrom("k", "constructor", "__proto__");
const path = fc.constantFrom("a.ts", "./a.ts", "b.ts", "c.ts");
const status = fc.constantFrom(...TASK_STATUSES);
const type = fc.constantFrom("task", "task", "task", ...NODE_TYPES);
const dependsOn = maybe(fc.array(node, { maxLength: 2 }));
const run = fc.record({
  command: label,
  kind: fc.constant("test"),
  outcome: fc.constantFrom("passed", "failed"),
  failingTests: fc.array(label, { maxLength: 2 }),
});
const flag = fc.record({
  kind: fc.constantFrom(...FLAG_KINDS),
  path,
  detail: label,
  gotOut: maybe(fc.boolean()),
});
const operation = (op, fields) => fc.record({ op: fc.constant(op), ...fields });
const addNode = operation("addNode", { parentId: node, label, type, dependsOn });
const setStatus = operation("setStatus", { nodeId: node, status, nextNodeId: maybe(node) });

const operations = fc.array(
  fc.oneof(
    addNode,
    addNode,
    setStatus,
    setStatus,
    operation("updateNode", { nodeId: node, type: maybe(type), notes: maybe(label), dependsOn }),
    operation("moveNode", { nodeId: node, parentId: maybe(node), beforeId: maybe(node) }),
    operation("removeNode", { nodeId: node }),
    operation("restoreNode", { removed: fc.nat() }),
    operation("touchFile", {
      nodeId: maybe(node),
      path,
      previousPath: path,
      action: fc.constantFrom(...FILE_ACTIONS),
      createChildNode: fc.boolean(),
    }),
    operation("mapArchitecture", {
      nodes: fc.array(fc.record({ key, label, parentKey: maybe(key) }), { maxLength: 2 }),
      links: fc.array(fc.record({ from: key, to: node, label }), { maxLength: 2 }),
    }),
    operation("link", { from: node, to: node, label }),
    operation("unlink", { from: node, to: node }),
    operation("comment", { nodeId: node, text: label }),
    operation("comment", {
      nodeId: node,
      text: label,
      at: fc.record({ path, line: fc.constant(3), code: label }),
    }),
    operation("addRun", { nodeId: node, run }),
    operation("setEvidence", {
      nodeId: node,
      verdict: fc.constantFrom(null, ...VERDICTS),
      flags: maybe(fc.array(flag, { maxLength: 2 })),
    }),
    operation("updateMap", {
      title: maybe(label),
      titleFromPrompt: fc.boolean(),
      checks: maybe(
        fc.record({ failing: fc.array(run, { maxLength: 1 }), changedFiles: fc.array(path) }),
      ),
    }),
    operation("archive", { archived: fc.boolean() }),
  ),
  { minLength: 20, maxLength: 60 },
);

const PLAN = {
  title: "Goal",
  initialPlan: [{ label: "A", children: [{ label: "B" }, { label: "C" }] }, { label: "D" }],
};

function aimed(drawn, states) {
  const ids = walk(states.at(-1)).map(({ node }) => node.id);
  const operation = JSON.parse(JSON.stringify(drawn), (_key, value) =>
    value?.pick === undefined ? value : ids[value.pick % ids.length],
  );
  if (operation.op !== "restoreNode") return operation;
  const gone = states
    .flatMap((state) => Object.keys(state.nodes))
    .filter((id) => !ids.includes(id));
  const nodeId = gone[operation.removed % gone.length] ?? "none";
  return { op: "restoreNode", nodeId, from: states.findLast((state) => state.nodes[nodeId]) };
}

function violations(map) {
  const nodes = walk(map).map(({ node }) => node);
  const distinct = (items) => new Set(items).size === items.length;
  const checks = {
    reachableOnce: distinct(nodes) && nodes.length === Object.keys(map.nodes).length,
    keyedById: nodes.every((node) => map.nodes[node.id] === node),
    oneRoot: nodes.every(({ id, type }) => (id === "root") === (type === "root")),
    parents: nodes.every(({ id, children }) => children.every((c) => map.nodes[c].parent === id)),
    statuses: nodes.every(({ type, status }) => isTaskType(type) === (status !== undefined)),
    paths: nodes.every(({ files }) => distinct(files.map((touch) => touch.path))),
    keys: distinct(nodes.flatMap((node) => node.key ?? [])),
    links: map.links.every(({ from, to }) => map.nodes[from] && map.nodes[to]),
    dependencies: nodes.every(({ status, dependsOn = [] }) =>
      dependsOn.every((id) => status && map.nodes[id]?.status),
    ),
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

function deepFreeze(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

test("any operations keep a document sound, and its log replays to each state", () => {
  fc.assert(
    fc.property(operations, (drawn) => {
      const first = createMindmap(PLAN, { now: 0 });
      const [states, log] = [[deepFreeze(first.map)], [first.entry]];
      for (const [now, each] of drawn.entries()) {
        let edited = null;
        try {
          edited = editMindmap(states.at(-1), aimed(each, states), { now: now >> 2 });
        } catch (error) {
          if (error.fault !== "input") throw error;
        }
        if (!edited?.entry) continue;
        const entry = JSON.parse(JSON.stringify(edited.entry));
        expect(violations(edited.map)).toEqual([]);
        expect(applyEntries(states.at(-1), [entry])).toStrictEqual(edited.map);
        states.push(deepFreeze(edited.map));
        log.push(entry);
      }
      const last = states.at(-1);
      expect(replay(log)).toStrictEqual(last);
      // Importing checks everything again, cycles included.
      expect(importMindmap(JSON.parse(JSON.stringify(last)), { now: 0 }).map.nodes).toEqual(
        last.nodes,
      );
    }),
    { numRuns: 60 },
  );
});

test("the store's tables agree with its log and with the pure functions", async () => {
  const store = scratchStore();
  const other = await store.create(PLAN);
  // Reading another map first empties the cache, which is fed by the log.
  const fromTables = (id) => store.get(other.mindmapId).then(() => store.get(id));
  await fc.assert(
    fc.asyncProperty(operations, async (drawn) => {
      const { mindmapId: id } = await store.create(PLAN);
      const states = [await store.get(id)];
      for (const each of drawn) {
        const operation = aimed(each, states);
        const saved = await store.edit(id, operation).catch((error) => {
          if (error.fault !== "input") throw error;
          // A refusal must be the operation's own, and not the store's.
          expect(() => editMindmap(states.at(-1), operation, { now: 0 })).toThrow();
        });
        const map = await fromTables(id);
        expect(map).toEqual(applyEntries(states.at(-1), saved?.entry ? [saved.entry] : []));
        if (saved && operation.status === "completed" && !operation.nextNodeId) {
          expect(saved.next?.id).toBe(readyTasks(map)[0]?.id);
        }
        const nodes = Object.values(map.nodes);
        const progress = progressOf(nodes);
        const status = await store.status(id);
        expect(status.activeTask?.id).toBe(activeTask(map)?.id);
        expect(status.finished).toBe(progress.percent === 100);
        expect(await store.resume(id)).toBe(resumeBrief(map));
        const paths = new Set(nodes.flatMap(({ files }) => files.map((touch) => touch.path)));
        expect((await store.list({ limit: 1 })).rows[0]).toMatchObject({
          progress,
          nodeCount: nodes.length,
          loggedFiles: paths.size,
          autoFiles: 0,
          openFlags: nodes.flatMap(({ flags = [] }) => flags).filter(isOpenFlag).length,
        });
        states.push(map);
      }
      expect(violations(states.at(-1))).toEqual([]);
      const earlier = states[10];
      expect(await store.get(id, { at: earlier.seq })).toEqual(earlier);
    }),
    { numRuns: 25 },
  );
  expect(await store.check()).toEqual([]);
});
