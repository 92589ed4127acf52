import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  LABELS,
  parseInjection,
  parseTopology,
  printInjection,
  printTopology,
  SLOTS,
  WIRE_MODES,
} from "./index.ts";

const published = readFileSync(new URL("../fixtures/injections.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line, index) => ({ ...JSON.parse(line), row: index + 1 }));
const row = (number) => parseInjection(published[number - 1].text);
const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);

test.each(published.filter(({ form }) => form !== "abridged"))(
  "whole published injection $row ($mode) fills every slot, with no diagnostic",
  ({ text }) => {
    const { sections, topology, diagnostics } = parseInjection(text);
    expect(Object.keys(sections).sort()).toEqual([...SLOTS].sort());
    expect(diagnostics).toEqual([]);
    expect(sections.procedure).toContain("Step 1:");
    expect(sections.payload).toMatch(/^Amplify:/);
    expect(sections.verification).toMatch(/^If [^[]+\.$/);
    expect(parseTopology(printTopology(topology))).toEqual({ ...topology, diagnostics: [] });
  },
);

test.each(published.filter(({ form }) => form === "abridged"))(
  "abridged injection $row ($mode) gives what it has, and says what it lacks",
  ({ text }) => {
    const injection = parseInjection(text);
    expect(injection.sections.payload).toContain("Suppress:");
    expect(injection.diagnostics).not.toEqual([]);
  },
);

test("the oldest form's unlabelled steps are split from the failure text", () => {
  const { sections, extras } = row(6);
  expect(sections.failure).toMatch(/next sprint\.$/);
  expect(sections.procedure).toMatch(/^Step 1: Identify/);
  expect(extras).toEqual([
    { label: "REASONING INJECTION", text: expect.stringMatching(/^Phase:/) },
  ]);
});

test("further operations of a multi injection do not fill the first one's slots", () => {
  const { sections, extras } = row(8);
  expect(Object.keys(sections)).toEqual(["failure", "payload"]);
  expect(extras.map(({ label }) => label)).toEqual([
    "PRIMARY",
    "DEPENDENCY",
    "AMPLIFIER",
    "ALTERNATIVE",
  ]);
});

test("a labelled edge finds its gate or check across an end", () => {
  expect(row(5).topology.edges).toContainEqual({ from: "M#1", to: "FREEFORM#1", label: "failing" });
  expect(row(3).topology.edges).toContainEqual({ from: "G2", to: "N#1", label: "no" });
});

test("a body may start with a bracket, and text may follow a label", () => {
  const { sections } = parseInjection(
    "[CODE FAILURE]\n[TODO]\n[1, 2].sort()\n[VERIFICATION] Run it.",
  );
  expect(sections).toEqual({ failure: "[TODO]\n[1, 2].sort()", verification: "Run it." });
});

test("text that fits no slot is kept and reported", () => {
  const injection = parseInjection("Hello\n[PROCEDURE]\na\n\n[NEW THING]\nb\n[PROCEDURE]\nc");
  expect(injection.sections).toEqual({ procedure: "a" });
  expect(injection.extras.map(({ text }) => text)).toEqual(["Hello", "b", "c"]);
  expect(codes(injection).slice(0, 3)).toEqual([
    "unlabelled_text",
    "unknown_label",
    "repeated_section",
  ]);
});

test.each(published)("a byte-order mark and CRLF change nothing in injection $row", ({ text }) => {
  expect(parseInjection(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(parseInjection(text));
});

test("any sections survive printing and parsing, in every mode", () => {
  const body = fc
    .array(fc.lorem(), { minLength: 1, maxLength: 3 })
    .map((lines) => lines.join("\n"));
  const sections = fc.record(Object.fromEntries(SLOTS.map((slot) => [slot, body])), {
    requiredKeys: [],
  });
  fc.assert(
    fc.property(fc.constantFrom(...WIRE_MODES), sections, (mode, given) => {
      expect(parseInjection(printInjection(mode, given)).sections).toEqual({ ...given });
    }),
  );
});

test("fuzz: it never throws, and loses no text", () => {
  const labels = [...Object.values(LABELS.code), "DEPENDENCY", "MERGED VECTORS", "OTHER"];
  const noise = fc.oneof(
    fc.constantFrom(
      ...labels.map((label) => `\n[${label}]`),
      "\n",
      "\r",
      "\nAmplify:",
      "\nStep 1:",
      "[",
      "...",
    ),
    fc.string({ unit: "binary", maxLength: 5 }),
    fc.constant("§"),
  );
  const marks = (text) => text.split("§").length;
  fc.assert(
    fc.property(fc.array(noise, { maxLength: 40, size: "max" }), (parts) => {
      const { sections, extras } = parseInjection(parts.join(""));
      const kept = [...Object.values(sections), ...extras.map(({ text }) => text)];
      expect(marks(kept.join(""))).toBe(marks(parts.join("")));
    }),
    { numRuns: 1000 },
  );
});

test.each([undefined, null, 5, [{ code: "[PROCEDURE]" }]])("%j parses as no text", (input) => {
  expect(parseInjection(input)).toEqual(parseInjection(""));
  expect(parseTopology(input)).toEqual({ nodes: [], edges: [], diagnostics: [] });
});
