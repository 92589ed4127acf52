// @vitest-environment happy-dom
import fc from "fast-check";
import mermaid from "mermaid";
import { expect, test } from "vitest";
import { createMindmap, editMindmap, renderPage } from "../index.ts";

const AWKWARD = [
  '"quoted" at the start',
  "app/(admin)/[id]/{x}.tsx",
  "<img src=x onerror=alert(1)> &amp; &#60;",
  "`**bold**` _em_ ~~gone~~ [a](b)",
  '%%{init: {"theme": "dark"}}%% %% comment',
  "#35; #quot; 100% a;b",
  "end",
  "a --> b |c| ::icon(fa fa-book) :::class fa:fa-user",
  "style n1 fill:#f00; classDef x color:#fff;",
  "direction TB",
  "$$x^2$$ back\\slash\\n",
  "- item",
  "日本語 العربية 🙂",
];

function mapOf(labels) {
  const context = { now: 0 };
  const initialPlan = labels.map((label) => ({ label, type: "note" }));
  let { map, nodes } = createMindmap({ title: labels[0], initialPlan }, context);
  for (const { id, label } of nodes.slice(1)) {
    map = editMindmap(
      map,
      { op: "link", from: "root", to: id, label, style: "dashed" },
      context,
    ).map;
  }
  return map;
}

/** Mermaid keeps each `#code;` behind a placeholder until it draws. */
const drawn = (text) => text.replace(/ﬂ°°(\d+)¶ß/g, (_, code) => String.fromCodePoint(code));

async function parsed(map, format, request = { maxLength: Infinity }) {
  const { content, next } = renderPage(map, format, request);
  await mermaid.parse(content);
  const { db } = await mermaid.mermaidAPI.getDiagramFromText(content);
  if (format === "mermaid") {
    const root = db.getMindmap();
    return { next, nodes: [root, ...root.children].map((node) => drawn(node.descr)) };
  }
  const edges = db.getEdges().filter((edge) => edge.text);
  const nodes = [...db.getVertices().values()].map((vertex) => drawn(vertex.text));
  return { next, nodes, links: edges.map((edge) => drawn(edge.text)) };
}

async function expectReadAsWritten(labels) {
  const map = mapOf(labels);
  const nodes = [labels[0], ...labels];
  expect(await parsed(map, "mermaid")).toEqual({ nodes });
  expect(await parsed(map, "mermaid-flowchart")).toEqual({ nodes, links: labels });
}

test("Mermaid reads awkward labels as they were written", () => expectReadAsWritten(AWKWARD));

test("and any others", async () => {
  const label = fc.string({ minLength: 1 }).map((text) => text.replace(/ +/g, " ").trim() || "x");
  await fc.assert(fc.asyncProperty(fc.array(label, { minLength: 8 }), expectReadAsWritten), {
    numRuns: 15,
  });
});

test.each(["mermaid", "mermaid-flowchart"])("each page of %s is a diagram", async (format) => {
  const map = mapOf(AWKWARD);
  const seen = new Set();
  let pages = 0;
  for (let offset = 0; offset !== undefined; pages++) {
    const page = await parsed(map, format, { offset, maxLength: 300 });
    for (const label of page.nodes) seen.add(label);
    offset = page.next;
  }
  expect(pages).toBeGreaterThan(2);
  expect([...seen]).toEqual(AWKWARD);
});
