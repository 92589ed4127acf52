import { expect, test } from "vitest";
import { sampleText, sketch } from "../fixtures/helpers.ts";
import { importMindmap, RENDER_FORMATS, render, renderPage, resumeBrief } from "../index.ts";

const sample = importMindmap(JSON.parse(sampleText), { now: 0 }).map;

function pagesOf(map, format, maxLength) {
  const pages = [];
  for (let offset = 0; offset !== undefined; ) {
    const { content, next } = renderPage(map, format, { offset, maxLength });
    expect(content.length).toBeLessThanOrEqual(maxLength);
    pages.push(content);
    offset = next;
  }
  return pages;
}

test.each(["text", "markdown", "mermaid", "mermaid-flowchart"])("the sample as %s", (format) =>
  expect(render(sample, format)).toMatchFileSnapshot(`../fixtures/rendered/${format}.txt`),
);

test("the sample's brief", () =>
  expect(resumeBrief(sample)).toMatchFileSnapshot("../fixtures/rendered/resume.txt"));

test.each(["text", "markdown"])("pages of %s hold every line", (format) => {
  const lines = (text) => new Set(text.split("\n"));
  expect(lines(pagesOf(sample, format, 500).join("\n"))).toEqual(lines(render(sample, format)));
});

test("pages of JSON add up to the document, even where one node spans several", () => {
  const plan = sketch(Array.from({ length: 250 }, (_, at) => ({ label: `Step ${at}` })));
  const files = Array.from({ length: 100 }, (_, at) => ({ path: `f${at}` }));
  plan.edit({ op: "updateNode", nodeId: plan.id("Step 3"), files });
  plan.edit({ op: "comment", nodeId: "root", text: "Hello" });
  plan.edit({ op: "link", from: "root", to: "root", label: "is" });

  const [whole, ...rest] = pagesOf(plan.map, "json", 2_000).map((page) => JSON.parse(page));
  for (const page of rest) {
    whole.links.push(...page.links);
    whole.activityLog.push(...page.activityLog);
    for (const [id, part] of Object.entries(page.nodes)) {
      const { files = [], children = [] } = whole.nodes[id] ?? {};
      const joined = {
        files: [...files, ...part.files],
        children: [...children, ...part.children],
      };
      whole.nodes[id] = { ...whole.nodes[id], ...part, ...joined };
    }
  }
  expect(whole).toEqual(plan.map);
});

test.each(RENDER_FORMATS)("no page of %s is too long, however large one node is", (format) => {
  const deep = (depth) => (depth ? [{ label: "<".repeat(1_000), children: deep(depth - 1) }] : []);
  const plan = sketch([
    { label: "A", status: "blocked", notes: "\u0001".repeat(20_000) },
    ...deep(40),
  ]);
  const changes = Array.from({ length: 50 }, (_, at) => ({
    kind: "add",
    symbol: `s${at}`,
    detail: "d".repeat(2_000),
  }));
  plan.edit({ op: "touchFile", path: "a", changes });
  expect(pagesOf(plan.map, format, 30_000).length).toBeGreaterThan(1);
});

test("users' text stays text in the outline, the report and the brief", () => {
  const text = "\u001b[2J<b>x</b> [a](http://a) **b**\n# Heading";
  const plan = sketch([{ label: text, notes: text, status: "in_progress" }], { title: text });
  plan.edit({
    op: "touchFile",
    path: `\`${text}`,
    summary: text,
    changes: [{ kind: "add", symbol: text }],
  });
  const markdown = render(plan.map, "markdown");
  for (const output of [render(plan.map, "text"), markdown, resumeBrief(plan.map)]) {
    expect(output).not.toContain("\u001b");
    expect(output).not.toMatch(/^# Heading/m);
  }
  expect(markdown).not.toMatch(/(?<!\\)(?:<b|\[a\]|\*\*)/);
});

test("a brief of a large map stays within 500 tokens, and has every section", () => {
  const many = (more) =>
    Array.from({ length: 200 }, (_, at) => ({
      label: `${at} ${"word ".repeat(60)}`,
      notes: "n".repeat(900),
      ...more,
    }));
  const kinds = [{}, { status: "blocked" }, { type: "decision" }, { type: "hypothesis" }];
  const plan = sketch([...kinds.flatMap(many), ...many({ status: "in_progress" })]);
  plan.edit({ op: "touchFile", path: "src/limiter.ts" });
  const brief = resumeBrief(plan.map, [{ message: "Use Redis", timestamp: "" }]);
  expect(brief.length).toBeLessThanOrEqual(2_000);
  expect(brief).toMatch(
    /Active: n_.*\nFrom the user: Use Redis\nReady: n_.*\nBlocked: n_.*\nDecisions: n_.*\nOpen hypotheses: n_.*\nFiles in flight: src/,
  );
});

test("a hypothesis is open until its notes settle it", () => {
  const notes = ["Confirmed by the test", "ruled out: no", "Unconfirmed"];
  const plan = sketch(notes.map((notes) => ({ label: notes, notes, type: "hypothesis" })));
  expect(resumeBrief(plan.map)).toContain(
    `Open hypotheses: ${plan.id("Unconfirmed")} "Unconfirmed"`,
  );
  expect(resumeBrief(plan.map)).not.toMatch(/Confirmed|ruled/);
});

test("a resolution that was given outlasts new notes, and one from the notes does not", () => {
  const plan = sketch(
    ["A", "B"].map((label) => ({ label, type: "hypothesis", notes: "Verified" })),
  );
  const update = (label, more) => plan.edit({ op: "updateNode", nodeId: plan.id(label), ...more });
  update("A", { resolution: "refuted", notes: "The cache is cold" });
  update("A", { notes: "Seen twice" });
  update("B", { notes: "Not so sure now" });
  expect([plan.node("A").resolution, plan.node("B").resolution]).toEqual(["refuted", undefined]);
  expect(() => update("A", { type: "risk", resolution: "open" })).toThrow("Only a hypothesis");
});

test("a brief gives constraints and decisions whole, or says that their notes are missing", () => {
  const rule = (start) =>
    `${start}, ${"for reasons that take a while to give, ".repeat(5)}but never on Fridays.`;
  const plan = sketch([
    {
      label: "Parent",
      notes: rule("Keep the API"),
      children: [{ label: "Do", status: "in_progress" }],
    },
    { label: rule("Deploy"), type: "decision", notes: rule("We agreed") },
    { label: "Too long", type: "decision", notes: "word ".repeat(500) },
    { label: "Constraint", type: "note", notes: rule("No new packages") },
    ...Array.from({ length: 30 }, (_, at) => ({
      label: `A step of the plan that is number ${at}`,
    })),
  ]);
  const brief = resumeBrief(plan.map);
  for (const start of ["Keep the API", "Deploy", "We agreed", "No new packages"]) {
    expect(brief).toContain(rule(start));
  }
  expect(brief).toContain('"Too long" (notes not shown)');
  expect(brief).not.toContain("word");
  expect(brief.length).toBeLessThanOrEqual(2_000);
});

test("a brief says that the agent is stuck only until the test passes", () => {
  const plan = sketch([{ label: "A", status: "in_progress" }]);
  const briefWith = (gotOut) => {
    const flags = [{ kind: "loop", detail: "adds has failed 4 times.", gotOut }];
    return resumeBrief(plan.edit({ op: "setEvidence", nodeId: plan.id("A"), flags }).map);
  };
  expect(briefWith(false)).toContain("Stuck: adds has failed 4 times.");
  expect(briefWith(true)).not.toContain("Stuck");
});
