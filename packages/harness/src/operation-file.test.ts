import { join } from "node:path";
import { scratchFolder, writeFiles } from "@x/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KILN_FILE, KILN_ID, kiln } from "../fixtures/kiln.ts";
import { readOperations, scanOperations } from "./folder.ts";
import { toInjection } from "./operation.ts";
import { MAX_OPERATION_LENGTH, parseOperation } from "./operation-file.ts";

test("a file's parts are read, and served without their Markdown", () => {
  expect(kiln).toMatchObject({
    mode: "code",
    title: "Flash the kiln controller",
    method: "Dual-bank firmware update",
    notFor: "changing a firing schedule; replacing a thermocouple",
    kinds: ["kiln firmware update", "controller reflash", "bootloader bank switch"],
    steps: { length: 4 },
    examples: { length: 15 },
  });
  const served = toInjection(kiln);
  expect(served).toMatch(/^\[ENGINEERING PROCEDURE\]\nStep 1: Read the/);
  expect(served).toContain("[REASONING TOPOLOGY]\nS1:cool");
  expect(served).toContain("[COGNITIVE PAYLOAD]\nAmplify: a bank");
  expect(served).toMatch(/made permanent\.$/);
});

test.each([
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
  ["trailing spaces", (text) => text.replaceAll("\n", "  \n")],
  ["other list markers", (text) => text.replace(/^- /gm, "* ").replace(/^\d\./gm, "1)")],
  [
    "wrapped items",
    (text) => text.replace(" Isolate", "\n   Isolate").replace(" onto a", "\n  onto a"),
  ],
  ["plain item names", (text) => text.replaceAll("**", "")],
  ["a colon outside the bold", (text) => text.replaceAll(":**", "**:")],
  ["lower-case labels", (text) => text.replace(/^## .*/gm, (line) => line.toLowerCase())],
  ["an unfenced graph", (text) => text.replace(/^```.*\n/gm, "")],
])("a file with %s gives the clean file's operation", (_, change) => {
  expect(parseOperation(KILN_ID, change(KILN_FILE))).toEqual(kiln);
});

test.each([
  ["one line", "reflash; dual bank; boot loop;"],
  ["wrapped lines", "reflash; dual\n  bank;\nboot loop"],
  ["a list", "- reflash\n- dual bank; boot loop"],
])("cues are optional, may be written as %s, and are not served", (_, cues) => {
  const cued = parseOperation(KILN_ID, `${KILN_FILE}\n## Cues\n\n${cues}\n`);
  expect(kiln.cues).toEqual([]);
  expect(cued).toEqual({ ...kiln, cues: ["reflash", "dual bank", "boot loop"] });
  expect(toInjection(cued)).toBe(toInjection(kiln));
});

test("a heading inside a fenced example is part of the example", () => {
  const example = "```sh\n## not a heading\n```";
  const text = KILN_FILE.replace("## [CORRECT", `${example}\n\n## [CORRECT`);
  expect(parseOperation(KILN_ID, text).sections.failure).toContain(example);
});

test.each([
  ["# Flash", "Flash", '"# Title" line is missing'],
  ["**Method:** Dual-bank firmware update", "**Method:**", "**Method:**"],
  ["[VERIFICATION]", "[FALSIFICATION TEST]", 'Line 35: "[FALSIFICATION TEST]" is none of'],
  ["[CODE FAILURE]", "[VERIFICATION]", "[VERIFICATION] appears twice"],
  [/## Examples.*/s, "", '"## Examples" is missing'],
  ["1. Read", "Read", "is a numbered list"],
  ["```\n", "", "never closed"],
  ["Workshop", "x".repeat(MAX_OPERATION_LENGTH), `more than ${MAX_OPERATION_LENGTH}`],
])("a file with %s changed is refused, naming the cause", (from, to, message) => {
  expect(() => parseOperation(KILN_ID, KILN_FILE.replace(from, to))).toThrow(message);
});

test("fuzz: a damaged file is read or refused, and never crashes the reader", () => {
  const place = fc.nat(KILN_FILE.length);
  fc.assert(
    fc.property(place, fc.nat(300), fc.string({ unit: "binary" }), (at, cut, insert) => {
      let outcome = "read";
      try {
        toInjection(
          parseOperation(KILN_ID, KILN_FILE.slice(0, at) + insert + KILN_FILE.slice(at + cut)),
        );
      } catch (error) {
        outcome = error.code;
      }
      expect(["read", "invalid_operation"]).toContain(outcome);
    }),
    { numRuns: 500 },
  );
});

describe("folders", () => {
  const folderWith = (files) => {
    const folder = scratchFolder();
    writeFiles(folder, { [`${KILN_ID}.md`]: KILN_FILE, ...files });
    return folder;
  };

  test("a library and one mode's folder are read alike, past files that are no operations", () => {
    const folder = folderWith({
      "README.md": "Hi",
      "code/README.md": "Hi",
      "code/._a.md": "",
      "code/a.txt": "",
    });
    expect(readOperations(folder)).toEqual([kiln]);
    expect(readOperations(join(folder, "code"))).toEqual([kiln]);
  });

  test("a broken file is named, and refuses the whole folder", () => {
    const folder = folderWith({ "code/latin.md": Uint8Array.of(0xe9), "memory/empty.md": "" });
    expect(scanOperations(folder).problems.map(({ id }) => id)).toEqual([
      "code/latin",
      "memory/empty",
    ]);
    expect(() => readOperations(folder)).toThrow(/latin\.md.*UTF-8.*1 more/);
  });

  test("an operation in a misnamed folder is not passed over in silence", () => {
    const folder = folderWith({ "coding/kiln.md": KILN_FILE, "docs/notes.md": "# Notes" });
    expect(scanOperations(folder).problems).toMatchObject([{ id: "coding/kiln" }]);
    expect(() => readOperations(folder)).toThrow("the mode is one of reasoning");
  });

  test("a missing or empty folder is refused", () => {
    expect(() => readOperations(join(scratchFolder(), "typo"))).toThrow("does not exist");
    expect(() => readOperations(scratchFolder())).toThrow("holds no operations");
  });
});
