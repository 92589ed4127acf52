import { describe, expect, test } from "vitest";
import { KILN_FILE, KILN_ID, kiln } from "../../fixtures/kiln.ts";
import { parseOperation } from "../operation-file.ts";
import { lintOperations } from "./lint.ts";

const lintChanged = (from, to) =>
  lintOperations([parseOperation(KILN_ID, KILN_FILE.replace(from, to))]);
const rulesOf = (...given) => lintOperations(...given).map(({ rule }) => rule);

test("a good operation has no findings", () => {
  expect(lintOperations([kiln])).toEqual([]);
});

test.each([
  ["Cut the power", "Cut the power. ".repeat(200), "bytes as served"],
  ["; controller reflash", "", "2 kinds"],
  [
    "Try a beta image on the small test kiln",
    "Bootloader keeps falling back to bank A",
    "14 distinct examples",
  ],
  ["New firmware", "New ".repeat(30), '"When" has'],
  ["- Cognitive Style: fail cold\n", "", "The payload is"],
  ["stop: the", "go to Step 9: the", "no Step 9"],
  ["S4:boot", "S5:boot", "4 steps, but the graph has S1, S2, S3, S5"],
  ["-> N{overwrite_the_running_bank}", "", "no negative anchor"],
  ["    --no-> S3[LOOP]\n", "", "needs the exits no and yes, but has yes"],
  ["HALT:replace_the_board", "S3[LOOP]", "Both exits of G2"],
  [" -> OUT:updated_controller", "", "S4:boot_on_trial leads nowhere"],
  ["OUT:updated_controller", "S4[LOOP]", "No OUT or HALT can be reached from S4"],
  ["OUT:updated_controller", "OUT:a -> OUT:b", "An arrow leaves the end"],
  ["HALT:replace_the_board", "S4[LOOP]", "closes no loop"],
  ["HALT:replace_the_board", "HALT", "has no name"],
  ["S3[LOOP]", "S3[LOOP] OUT:lost", "Nothing leads from the start to OUT#2"],
  ["S3[LOOP]", "S8", "S8, which is not defined"],
  ["C{idle = 1 - running}", "FREEFORM{improvise}", "with no M{...} failing"],
  ["HALT:replace_the_board", "RE-ENTER at S4", "closes no loop"],
  ["C{idle = 1 - running}", "WAIT", "not part of the notation"],
])("changing %j is an error", (from, to, message) => {
  expect(lintChanged(from, to)).toContainEqual(
    expect.objectContaining({
      id: KILN_ID,
      severity: "error",
      message: expect.stringContaining(message),
    }),
  );
});

test("a graph may hold a fixed point, step out and re-enter", () => {
  const stepOut =
    "FIXED_POINT[image] -> M{fits?} --failing-> FREEFORM{look_around} -> RE-ENTER at S1 --working-> C{";
  expect(lintChanged("C{", stepOut)).toEqual([]);
});

describe("between operations", () => {
  /** Made-up words that no other call shares. */
  const words = (seed, count) =>
    Array.from({ length: count }, (_, at) => `w${seed}x${at}`).join(" ");
  const stranger = (seed, changes) => ({
    ...kiln,
    id: `code/other-${seed}`,
    title: words(`${seed}t`, 2),
    method: words(`${seed}m`, 2),
    when: words(`${seed}w`, 5),
    kinds: [words(`${seed}k`, 2)],
    steps: [words(seed, 200)],
    sections: {
      ...kiln.sections,
      topology: `${"N{a} -> ".repeat(seed)}OUT:a`,
      verification: "",
      failure: "",
      correct: "",
    },
    examples: Array.from({ length: 15 }, (_, at) => `topic${seed} ${at}`),
    ...changes,
  });

  test("unrelated neighbours raise nothing, and are not reported on", () => {
    expect(rulesOf([kiln], [stranger(1), stranger(2)])).toEqual([]);
  });

  test("a copy has the same text, graph, purpose and examples", () => {
    const rules = new Set(
      rulesOf([kiln], [{ ...kiln, id: "code/copy", title: kiln.examples.join(" ") }]),
    );
    expect([...rules]).toEqual(["similar-text", "graph-shape", "same-purpose", "confusable"]);
  });

  test("a pattern that was filled in shows once rare words are masked", () => {
    const pattern = words("p", 90).split(" ");
    const filled = (seed) =>
      stranger(seed, {
        steps: [pattern.map((word, at) => (at % 3 ? word : `${word}own${seed}`)).join(" ")],
      });
    expect(
      lintOperations([filled(1)], [filled(2)]).filter(({ rule }) => rule === "similar-text"),
    ).toMatchObject([{ message: expect.stringContaining("masked") }]);
  });

  test("eight words in a row may be in two operations, but not in three", () => {
    const quoting = (seed) =>
      stranger(seed, {
        steps: [words(seed, 200), "Copy the calibration table off the controller, and note"],
      });
    expect(rulesOf([kiln], [quoting(1)])).not.toContain("stock-phrase");
    expect(rulesOf([kiln], [quoting(1), quoting(2)])).toContain("stock-phrase");
  });

  test("an operation that attracts the others' queries is found", () => {
    const unlike = (number) => (Math.imul(number + 1, 0x9e3779b1) >>> 0).toString(36);
    const others = Array.from({ length: 20 }, (_, seed) =>
      stranger(seed, { examples: Array.from({ length: 15 }, (_, at) => unlike(15 * seed + at)) }),
    );
    const greedy = { ...kiln, kinds: others.flatMap(({ examples }) => examples) };
    expect(rulesOf([kiln], others)).not.toContain("wins-too-often");
    expect(rulesOf([greedy], others)).toContain("wins-too-often");
  });
});
