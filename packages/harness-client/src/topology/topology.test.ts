import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseInjection, parseTopology, printTopology, topologyToMermaid } from "../index.ts";

const edgesOf = (text) =>
  parseTopology(text).edges.map(({ from, label, to }) =>
    [from, label, to].filter(Boolean).join(" "),
  );

describe("nodes", () => {
  test.each([
    ["S4b:x(a|b)", "S4b", "step", "x(a|b)"],
    ["S4:x:question?", "S4", "step", "x:question?"],
    ["PRE:S0:freeze", "S0", "step", "freeze"],
    ["S1:list the writers", "S1", "step", "list the writers"],
    ["S2:trace(a -> b→c)", "S2", "step", "trace(a -> b→c)"],
    ["S3:for_each_x", "S3", "step", "for_each_x"],
    ["G1{it's > 3)?}", "G1", "gate", "it's > 3)?"],
    ["N{skip}", "N#1", "anchor", "skip"],
    ["C{a = {b}}", "C#1", "calculation", "a = {b}"],
    ["M1{a\nb}", "M1", "check", "a\nb"],
    ["M_IC{x}", "M_IC#1", "check", "x"],
    ["FREEFORM{x}", "FREEFORM#1", "escape", "x"],
    ["HOPS[a->b]", "HOPS#1", "other", "a->b"],
    ["ACTUAL[]", "ACTUAL#1", "other", ""],
    ["MOD:x(cond→EXIT)", "MOD#1", "other", "x(cond→EXIT)"],
    ["ABANDON_GRAPH", "ABANDON_GRAPH#1", "other", ""],
    ["for_each_x", "for_each#1", "loop", "x"],
    ["for_each(x):", "for_each#1", "loop", "x"],
    ["OUT", "OUT#1", "end", ""],
    ["HALT:询问", "HALT#1", "end", "询问"],
  ])("%j is one node", (text, id, kind, label) => {
    expect(parseTopology(text)).toMatchObject({
      nodes: [{ id, kind, label, text }],
      diagnostics: [],
    });
  });
});

describe("edges", () => {
  test.each([
    ["S1:a→S2:b->S3:c --> OUT", ["S1 S2", "S2 S3", "S3 OUT#1"]],
    ["G1{a} --no--> HALT --yes→ OUT", ["G1 no HALT#1", "G1 yes OUT#1"]],
    [
      "G1{a} --yes-> G2{b} --no-> HALT --yes-> OUT --no-> G1[LOOP]",
      ["G1 yes G2", "G2 no HALT#1", "G2 yes OUT#1", "G1 no G1"],
    ],
    ["G1{a} --yes-> S4 --no-> S3:a -> S4:b", ["G1 yes S4", "G1 no S3", "S3 S4"]],
    [
      "G1{a} --yes-> M{b} --working-> OUT --no-> HALT --failing-> RE-ENTER",
      ["G1 yes M#1", "M#1 working OUT#1", "G1 no HALT#1", "M#1 failing G1"],
    ],
    ["M{a} --yes-> OUT --no-> HALT", ["M#1 yes OUT#1", "M#1 no HALT#1"]],
    ["S1:a -> S2:b -> RE-ENTER at S2", ["S1 S2", "S2 S2"]],
    ["for_each(x): S6:y -> S6[LOOP:why]", ["for_each#1 S6", "S6 S6"]],
    ["ENCODE: S1:a", ["ENCODE#1 S1"]],
    ["SORTED[x] W[k:descending]", ["SORTED#1 W#1"]],
    [
      "FORK:\n├→ S1:a -> S2:b\n├→ S3:c\n└→ S4:d\n→ JOIN -> OUT",
      [
        "FORK#1 S1",
        "S1 S2",
        "FORK#1 S3",
        "FORK#1 S4",
        "S2 JOIN#1",
        "S3 JOIN#1",
        "S4 JOIN#1",
        "JOIN#1 OUT#1",
      ],
    ],
  ])("%j is read, and printed so that it reads the same", (text, edges) => {
    const parsed = parseTopology(text);
    expect(edgesOf(text)).toEqual(edges);
    expect(parsed.diagnostics).toEqual([]);
    expect(parseTopology(printTopology(parsed))).toEqual(parsed);
  });
});

test.each([
  ["S1:a -> G1{b", "unclosed_bracket"],
  ["S1:a -> S2:b...", "truncated"],
  ["S1:a\nS2:b", "missing_arrow"],
  ["S1:a ->", "stray_arrow"],
  ["-> S1:a", "stray_arrow"],
  ["S1:a ├→ S2:b", "stray_arrow"],
  ["S1:a --yes-> OUT", "orphan_label"],
  ["S1:a -> S1:b", "repeated_node"],
  ["S1:a -> S9", "unknown_target"],
])("%j is reported as %s", (text, code) => {
  expect(parseTopology(text).diagnostics).toEqual([{ code, message: expect.any(String) }]);
});

test("any tree of steps, gates, forks and loops survives printing", () => {
  const { flow } = fc.letrec((tie) => ({
    flow: fc.oneof(
      { maxDepth: 6 },
      fc.constantFrom("OUT:done", "HALT:stop", "S0[LOOP]"),
      tie("flow").map((rest) => `S#:act -> N{avoid} -> ${rest}`),
      tie("flow").map((rest) => `FORK: ├→ S#:a └→ for_each(x): S#:b -> JOIN -> ${rest}`),
      fc.tuple(tie("flow"), tie("flow")).map(([a, b]) => `G#{ok?} --no-> ${a} --yes-> ${b}`),
      fc
        .tuple(tie("flow"), tie("flow"))
        .map(([a, b]) => `M{ok?} --working-> ${a} --failing-> ${b}`),
    ),
  }));
  fc.assert(
    fc.property(flow, (text) => {
      let number = 0;
      const parsed = parseTopology(`S0:start -> ${text.replaceAll("#", () => `${++number}`)}`);
      expect(parsed.diagnostics).toEqual([]);
      expect(parseTopology(printTopology(parsed))).toEqual(parsed);
    }),
    { numRuns: 300 },
  );
});

const PIECES = [
  ..."(){}[]:-→> \n#.…",
  ...[
    "->",
    "--yes->",
    "--no→",
    "--working->",
    "--x->",
    "├→",
    "└→",
    "S1",
    "S1:",
    "S2:a",
    "G1{a}",
    "M{}",
  ],
  ...["FORK:", "JOIN", "OUT", "RE-ENTER", " at ", "for_each", "[LOOP]", "constructor", "N#1"],
];

test("fuzz: any text gives a sound graph, which can be printed and drawn", () => {
  const piece = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...PIECES) },
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      const graph = parseTopology(pieces.join(""));
      const ids = new Set(graph.nodes.map(({ id }) => id));
      expect(ids.size).toBe(graph.nodes.length);
      expect(graph.edges.filter(({ from, to }) => !ids.has(from) || !ids.has(to))).toEqual([]);
      expect(printTopology(graph) + topologyToMermaid(graph)).not.toContain("undefined");
    }),
    { numRuns: 3000 },
  );
});

// At this length a quadratic path takes minutes, and so ends in the test's timeout.
test.each([...PIECES, "a ", "S1:a ", "A:", "--a", "_", "G1{a}--yes->"])(
  "a long run of %j is read",
  (piece) => {
    const run = piece.repeat(200_000 / piece.length);
    const { topology } = parseInjection(`[REASONING TOPOLOGY]\nS0:a -> for_each_x${run}x`);
    expect(topology.nodes.length).toBeGreaterThan(1);
  },
);

test("Mermaid shows each kind of node, labels and jumps", () => {
  const graph = parseTopology("N{guess} -> S1:run_it -> G1{ok?} --yes-> OUT:done --no-> S1[LOOP]");
  expect(topologyToMermaid(graph).split("\n  ")).toEqual([
    "flowchart TD",
    'n0>"Avoid: guess"]',
    'n1["S1: run it"]',
    'n2{"G1: ok?"}',
    'n3(["OUT: done"])',
    "n0 --> n1",
    "n1 --> n2",
    'n2 -->|"yes"| n3',
    'n2 -.->|"no"| n1',
  ]);
});

test("markup in a label stays text in Mermaid", () => {
  const graph = parseTopology('N{"]\nclick n0 <img src=x> `a` %%{init}%% fa:fa-x \x1b#35;}');
  const [, node, ...rest] = topologyToMermaid(graph).split("\n");
  expect(rest).toEqual([]);
  expect(node.replace(/#\d+;/g, "")).toMatch(/^ {2}n0>"Avoid: [\w =-]+"\]$/);
});
