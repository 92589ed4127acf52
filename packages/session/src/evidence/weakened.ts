import type { Flag } from "@x/mindmap";
import { clip, plural } from "@x/text";
import { kindOfFile } from "../file-kinds.ts";
import { linesOnlyIn } from "../lessons/lines.ts";
import { type Assertion, assertionsOf, keyOf } from "./assertions.ts";
import { type TestCase, testCasesOf } from "./test-cases.ts";
import { TestCode, type Token } from "./test-code.ts";

/** A file that does not exist has the text `""`. */
export interface ChangedFile {
  /** From the top of the working tree. */
  path: string;
  before: string;
  after: string;
}

export interface Weakening {
  /** `changed`: something that the test checked is different, or gone. */
  how: "removed" | "skipped" | "changed";
  path: string;
  /** None for what stands outside the tests: a shared table, a helper, a snapshot. */
  test?: string;
  /** In the file as it is now. */
  line?: number;
}

/** A test, or with no name all of a file that is outside its tests. */
interface Test extends Partial<Pick<TestCase, "name" | "line">> {
  path: string;
  skips: number;
  isFocused: boolean;
  body: Token[];
  assertions: Assertion[];
}

const MAX_FILE_LENGTH = 1_000_000;
/** Comparing each lost thing with each new one stops here. The rest count as lost. */
const MAX_CANDIDATES = 300;
const SNAPSHOT = /\.(?:snap|golden|ambr)$/;
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|scala|cs|rb|php|exs|swift|dart|c|cc|cpp|cxx)$/;

/** Whether `weakenedTests` has any use for a file's texts. Rust keeps tests in its source files. */
export function mayHoldTests(path: string): boolean {
  const isTest = kindOfFile(path) === "test" && (CODE.test(path) || SNAPSHOT.test(path));
  return isTest || path.endsWith(".rs");
}

/** Give all the files of one change, since tests and assertions move between them. */
export function weakenedTests(changes: ChangedFile[]): Weakening[] {
  const files = changes.filter(
    ({ path, before, after }) =>
      mayHoldTests(path) &&
      before !== after &&
      Math.max(before.length, after.length) <= MAX_FILE_LENGTH,
  );
  const code = files.filter(({ path }) => !SNAPSHOT.test(path));
  const old = code.flatMap(({ path, before }) => testsOf(before, path));
  const current = code.flatMap(({ path, after }) => testsOf(after, path));
  const successors = pairUp(old, current);
  const predecessors = new Map(Array.from(successors, ([before, after]) => [after, before]));
  const gained = current.flatMap((test) =>
    onlyIn(test.assertions, predecessors.get(test)?.assertions),
  );
  const gainedKeys = new Set(gained.map(({ key }) => key));
  const focusedFiles = (tests: Test[]): Set<string> =>
    new Set(tests.filter((test) => test.isFocused).map(({ path }) => path));
  const [wasFocused, isFocused] = [focusedFiles(old), focusedFiles(current)];

  const weakened = old.flatMap((before): Weakening[] => {
    const after = successors.get(before);
    const { path, name, line } = { ...before, line: undefined, ...after };
    const as = (how: Weakening["how"], at = line): Weakening[] => [
      { how, path, ...(name !== undefined && { test: before.name! }), ...(at && { line: at }) },
    ];
    const added = onlyIn(after?.assertions ?? [], before.assertions).slice(0, MAX_CANDIDATES);
    // One that turns up elsewhere has moved, unless an edited copy has taken its place.
    const lost = onlyIn(before.assertions, after?.assertions).filter(
      (one) => !gainedKeys.has(one.key) || added.some((other) => isEditedCopy(other, one)),
    );
    if (!after) {
      // With all of its assertions elsewhere, it was merged into another test or split.
      const lives = lost.length === 0 && before.assertions.length > 0;
      return lives || name === undefined ? [] : as("removed");
    }
    const isLeftOut = isFocused.has(path) && !wasFocused.has(before.path) && !after.isFocused;
    if (name !== undefined && (after.skips > before.skips || isLeftOut)) return as("skipped");
    if (lost.length === 0) return [];
    const isSame = sameApartFromNames(before, after);
    const isChanged = lost.some((one) => !added.some((other) => isSame(one, other)));
    return isChanged ? as("changed", added[0]?.tokens[0]?.line ?? line) : [];
  });
  return [...weakened, ...changedSnapshots(files.filter(({ path }) => SNAPSHOT.test(path)))];
}

function testsOf(source: string, path: string): Test[] {
  const code = new TestCode(source, path);
  const cases = testCasesOf(code);
  const rest: Test = { path, skips: 0, isFocused: false, body: [], assertions: [] };
  const tests = cases.map(
    ({ start, end, ...test }): Test => ({
      ...test,
      path,
      body: code.tokens.slice(start, end),
      assertions: [],
    }),
  );
  let at = 0;
  for (const assertion of assertionsOf(code)) {
    while (at < cases.length && cases[at]!.end <= assertion.at) at++;
    (assertion.at >= (cases[at]?.start ?? Infinity) ? tests[at]! : rest).assertions.push(assertion);
  }
  // Outside its tests, a source file's assertions are the program's own.
  return kindOfFile(path) === "test" ? [...tests, rest] : tests;
}

/** Each copy counts once. */
function onlyIn(assertions: Assertion[], others: Assertion[] = []): Assertion[] {
  const copies = new Map<string, number>();
  for (const { key } of others) copies.set(key, (copies.get(key) ?? 0) + 1);
  return assertions.filter(({ key }) => {
    const left = copies.get(key) ?? 0;
    copies.set(key, left - 1);
    return left <= 0;
  });
}

/** What became of each old test. The surest matches are made first, since names repeat. */
function pairUp(old: Test[], current: Test[]): Map<Test, Test> {
  const pairs = new Map<Test, Test>();
  const free = new Set(current);
  const pair = (before: Test, after: Test | undefined): void => {
    if (after && free.delete(after)) pairs.set(before, after);
  };
  const checksOf = (test: Test): string => test.assertions.map(({ key }) => key).join(";");
  const keys: ((test: Test) => string | undefined)[] = [
    (test) => `${test.path} ${test.name} ${keyOf(test.body)}`,
    (test) => `${test.name} ${keyOf(test.body)} ${checksOf(test)}`,
    (test) => `${test.name} ${checksOf(test)}`,
    // Retitled, perhaps while a new test took its name.
    ({ name, path, body }) =>
      keyOf(body.filter(({ text }) => ![text, text.slice(1, -1)].includes(name!))) || path,
    (test) => `${test.path} ${test.name}`,
    (test) => test.name,
  ];
  for (const key of keys) {
    const byKey = new Map<string | undefined, Test[]>();
    for (const test of [...free].reverse()) {
      const own = key(test);
      if (!byKey.get(own)?.push(test)) byKey.set(own, [test]);
    }
    for (const test of old) if (!pairs.has(test)) pair(test, byKey.get(key(test))?.pop());
  }
  // What is left was renamed, if a new test is much like it.
  const candidates = [...free]
    .slice(0, MAX_CANDIDATES)
    .map((test) => ({ test, words: wordsOf(test) }));
  for (const test of old.filter((one) => !pairs.has(one) && one.name !== undefined)) {
    const words = wordsOf(test);
    const scored = candidates
      .filter((other) => free.has(other.test))
      .map((other) => ({ test: other.test, score: likeness(words, other.words) }));
    pair(
      test,
      scored.filter(({ score }) => score >= 0.6).sort((a, b) => b.score - a.score)[0]?.test,
    );
  }
  return pairs;
}

function wordsOf({ body }: Test): Set<number> {
  return new Set(body.map(({ hash }) => hash));
}

function isEditedCopy(one: Assertion, other: Assertion): boolean {
  const differences = one.tokens.filter(({ hash }, at) => hash !== other.tokens[at]?.hash);
  return (
    one.tokens.length === other.tokens.length &&
    differences.length === 1 &&
    !differences[0]!.isLocal
  );
}

function likeness(one: Set<number>, other: Set<number>): number {
  const shared = [...one].filter((word) => other.has(word)).length;
  return shared / (one.size + other.size - shared);
}

/** Compares two assertions of one test, allowing for renamed variables and for what only adds. */
function sameApartFromNames(
  before: Test,
  after: Test,
): (old: Assertion, now: Assertion) => boolean {
  const [oldWords, newWords] = [wordsOf(before), wordsOf(after)];
  const isVariable = ({ isLocal, text }: Token): boolean => isLocal && /^[a-z_$]/.test(text);
  const isAlike = (old: Token, now: Token | undefined): boolean =>
    old.hash === now?.hash ||
    (!!now &&
      isVariable(old) &&
      isVariable(now) &&
      !newWords.has(old.hash) &&
      !oldWords.has(now.hash));
  return (old, now) => {
    if (!old.isRow) {
      // A chain may have gained a link at its end.
      return (
        (now.tokens[old.tokens.length]?.text ?? ".") === "." &&
        old.tokens.every((token, at) =>
          // After a colon, it may be one of Ruby's symbols.
          old.tokens[at - 1]?.text === ":" && before.path.endsWith(".rb")
            ? token.hash === now.tokens[at]?.hash
            : isAlike(token, now.tokens[at]),
        )
      );
    }
    let matched = 0;
    for (const token of now.tokens) if (old.tokens[matched]?.hash === token.hash) matched++;
    return matched === old.tokens.length;
  };
}

function changedSnapshots(files: ChangedFile[]): Weakening[] {
  const now = files.map(({ after }) => after).join("\n");
  const lost = new Set(linesOnlyIn(files.map(({ before }) => before).join("\n"), now));
  // A heading changes when its test is retitled or moved.
  const isLost = (line: string): boolean =>
    lost.has(line.trim()) && !/^exports\[.* = `$/.test(line.trim());
  return files
    .filter(({ before }) => before.split("\n").some(isLost))
    .map(({ path }) => ({ how: "changed", path }));
}

const VERBS = { removed: "removed", skipped: "skipped", changed: "changed an assertion of" };

/** One flag for each file. */
export function weakenedFlags(weakened: Weakening[]): Flag[] {
  return [...new Set(weakened.map(({ path }) => path))].map((path) => {
    const own = weakened.filter((one) => one.path === path);
    const parts = Object.entries(VERBS).flatMap(([how, verb]) => {
      const names = own.flatMap((one) =>
        one.how === how && one.test ? `"${clip(one.test, 60)}"` : [],
      );
      const rest = names.length > 2 ? ` and ${plural(names.length - 2, "more test")}` : "";
      return names.length > 0
        ? `${verb} ${names.slice(0, 2).join(rest ? ", " : " and ")}${rest}`
        : [];
    });
    if (own.some(({ test }) => test === undefined)) parts.push("changed what its tests expect");
    const detail = `${parts.join("; ").replace(/^./, (first) => first.toUpperCase())}.`;
    const line = own.find((one) => one.line)?.line;
    return { kind: "test-weakened", path, ...(line && { line }), detail };
  });
}
