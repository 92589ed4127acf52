import { createMindmap, editMindmap, NODE_TYPES } from "@x/mindmap";
import fc from "fast-check";
import { expect, test } from "vitest";
import { boundsOf, overlaps } from "./geometry.ts";
import { layOut } from "./layout.ts";

const ruler = {
  cardHeight: (node) => 36 + 18 * (node.label.length % 4),
  labelSize: (label) => ({ width: 12 + 6 * label.length, height: 18 }),
};
const edit = (map, operation) => editMindmap(map, operation, { now: 0 });
const draw = (map, options) => layOut(map, { view: "split", folded: new Set(), ruler, ...options });
const labelsOf = (layout) => [...layout.cards.values()].map((card) => card.tree.data.node.label);
const cardOf = (layout, label) =>
  [...layout.cards.values()].find((card) => card.tree.data.node.label === label);

function planned(initialPlan) {
  return createMindmap({ title: "Goal", initialPlan }, { now: 0 }).map;
}

const anyMap = fc
  .record({
    nodes: fc.array(fc.tuple(fc.nat(), fc.constantFrom(...NODE_TYPES), fc.nat(3)), {
      maxLength: 40,
      size: "max",
    }),
    links: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(20)), { maxLength: 25, size: "max" }),
    // Few parents give wide maps, with frames and diagrams; many give deep ones.
    parents: fc.constantFrom(1, 2, 4, 40),
  })
  .map(({ nodes, links, parents }) => {
    let map = planned([]);
    const ids = ["root"];
    for (const [parent, type, length] of nodes) {
      const parentId = ids[parent % Math.min(parents, ids.length)];
      const added = edit(map, { op: "addNode", parentId, type, label: "x".repeat(length + 1) });
      map = added.map;
      ids.push(added.nodeId);
    }
    for (const [a, b, length] of links) {
      const [from, to] = [ids[a % ids.length], ids[b % ids.length]];
      if (from !== to) map = edit(map, { op: "link", from, to, label: "y".repeat(length + 1) }).map;
    }
    return map;
  });

test("any map is drawn whole, and no card or shown label covers another", () => {
  fc.assert(
    fc.property(anyMap, fc.boolean(), (map, isOutline) => {
      const { cards, wires, bounds } = draw(map, { isOutline });
      expect([...cards.keys()].sort()).toEqual(Object.keys(map.nodes).sort());
      expect(wires).toHaveLength(map.links.length);
      const labels = wires.filter((wire) => !wire.isCrowded).map((wire) => wire.labelBox);
      const boxes = [...cards.values(), ...labels];
      const covered = boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)));
      expect(covered).toHaveLength(0);
      const all = boundsOf([bounds, ...boxes, ...wires.flatMap((wire) => wire.points)]);
      expect(all.width).toBeCloseTo(bounds.width);
      expect(all.height).toBeCloseTo(bounds.height);
    }),
    { numRuns: 150 },
  );
});

test("each view keeps its own nodes, and fades the ancestors that lead to them", () => {
  const map = planned([
    {
      label: "Task",
      children: [
        { label: "Risk", type: "risk" },
        { label: "Finding", type: "note" },
      ],
    },
    { label: "Part", type: "component", children: [{ label: "Aside", type: "note" }] },
  ]);
  expect(labelsOf(draw(map, { view: "plan" }))).toEqual(["Goal", "Task", "Finding"]);
  const design = draw(map, { view: "hld" });
  expect(labelsOf(design)).toEqual(["Goal", "Task", "Risk", "Part", "Aside"]);
  const faded = labelsOf(design).filter((label) => cardOf(design, label).tree.data.isFaded);
  expect(faded).toEqual(["Goal", "Task"]);
});

test("seven leaves wrap in a frame, and six do not", () => {
  const steps = (length) => planned(Array.from({ length }, (_, n) => ({ label: `Step ${n}` })));
  expect(draw(steps(6)).frames).toEqual([]);
  const wrapped = draw(steps(7));
  expect(wrapped.frames).toHaveLength(1);
  expect(cardOf(wrapped, "Step 6").x).toBeGreaterThan(cardOf(wrapped, "Step 0").x);
});

test("a fold counts all that it hides", () => {
  const map = planned([{ label: "A", children: [{ label: "B" }, { label: "C" }] }]);
  const layout = draw(map, { folded: new Set(["root"]) });
  expect(labelsOf(layout)).toEqual(["Goal"]);
  expect(layout.cards.get("root").tree.data.hiddenCount).toBe(3);
});

test("a new node moves nothing above it", () => {
  const map = planned([{ label: "A", children: [{ label: "B" }] }, { label: "C" }]);
  const parentId = map.nodes.root.children[0];
  const [before, after] = [draw(map), draw(edit(map, { op: "addNode", parentId, label: "D" }).map)];
  for (const label of ["Goal", "A", "B"]) {
    expect(boundsOf([cardOf(after, label)])).toEqual(boundsOf([cardOf(before, label)]));
  }
});

test("a link from a parent goes round its children, not behind them", () => {
  const map = planned([{ label: "A", children: [{ label: "B" }, { label: "C" }] }, { label: "D" }]);
  const [from, to] = map.nodes.root.children;
  const { cards, wires } = draw(edit(map, { op: "link", from, to, label: "feeds" }).map);
  const { points } = wires[0];
  const legs = points.slice(1).map((point, index) => boundsOf([points[index], point]));
  expect([...cards.values()].filter((card) => legs.some((leg) => overlaps(card, leg)))).toEqual([]);
});
