// Which test did a commit add? Found from the text alone, by first lines and indentation.
import { withLineFeeds } from "../code/lines.ts";

export interface TestName {
  /** As its runner shows it: a function's name, or the words of an `it(...)`. */
  name: string;
  path?: string;
}

/** A file before and after a commit. `before` is "" for a new one. */
export interface FileVersions {
  path: string;
  before: string;
  after: string;
}

const NAMED_TESTS = [
  /^\s*(?:it|test|specify|should|scenario|t\.test|Deno\.test|TEST_CASE)(?:\.(?:only|concurrent|serial|each\(.*\)))?[( ]\s*(["'`])(?<name>(?:\\.|(?!\1).)+)\1/,
  /^\s*(?:(?:public|static|async|override) +)*(?:def|func|function|fun|void) +(?:\([^()]*\) *)?(?<name>[Tt]est\w+)/,
  /^\s*TEST(?:_[A-Z]+)?\((?:\w+, *)?(?<name>\w+)\)/,
];
/** Makes a test of the next function, whatever that is called. */
const MARKER =
  /^\s*(?:@(?:Parameterized)?Test\b(?:\(.*?\))?|#\[(?:\w+::)?(?:rs)?test\b.*?\]|\[(?:Fact|Theory|Test|TestCase|TestMethod)\b.*?\])/;
const MARKED_NAME = /^(?!\s*[@#[/*])[^(=]*?(?:`(?<quoted>[^`]+)`|(?<name>\w+)) *\(/;
const MAX_LINE = 400;
const MAX_NAME = 200;

/** The tests that a file defines, in order, each with its text. */
export function testsIn(source: string): { name: string; text: string }[] {
  const lines = withLineFeeds(source).split("\n");
  const tests: { name: string; text: string }[] = [];
  let isMarked = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]!.slice(0, MAX_LINE);
    isMarked ||= MARKER.test(line);
    const found = isMarked
      ? MARKED_NAME.exec(line.replace(MARKER, ""))
      : NAMED_TESTS.reduce<RegExpExecArray | null>((hit, form) => hit ?? form.exec(line), null);
    const name = found?.groups?.name ?? found?.groups?.quoted;
    if (!name) continue;
    isMarked = false;
    const from = at;
    const indent = line.search(/\S/);
    const isInside = (next: string) => next.search(/\S/) > indent || /^\s*(?:[){]|$)/.test(next);
    while (at + 1 < lines.length && isInside(lines[at + 1]!)) at++;
    tests.push({ name: name.slice(0, MAX_NAME), text: lines.slice(from, at + 1).join("\n") });
  }
  return tests;
}

/**
 * The test that guards a commit: the first that it created, or else the one that it added most to.
 * Source files count too, since some languages keep tests in them.
 */
export function testAddedBy(files: readonly FileVersions[]): Required<TestName> | undefined {
  const changed = files.flatMap(({ path, before, after }) => {
    const now = testsIn(after);
    const earlier = new Map<string, Set<string>>();
    for (const { name, text } of now.length > 0 ? testsIn(before) : [])
      earlier.set(name, new Set([...(earlier.get(name) ?? []), ...linesOf(text)]));
    return now.flatMap(({ name, text }) => {
      const old = earlier.get(name);
      const added = old ? linesOf(text).filter((line) => !old.has(line)).length : CREATED;
      return added > 0 ? [{ test: { name, path }, added }] : [];
    });
  });
  return changed.sort((a, b) => b.added - a.added)[0]?.test;
}

/** More lines than any test gains. */
const CREATED = Number.MAX_SAFE_INTEGER;

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.replace(/\s+/g, ""))
    .filter(Boolean);
}
