import { basename, extname } from "node:path";
import { type FilePair, judgeFix } from "@x/flylsh/node";
import type { FileChange } from "@x/workspace";
import { kindOfFile } from "../file-kinds.ts";
import { isDebugLine, isImport, linesOnlyIn } from "./lines.ts";
import { type Change, looksLikeFeature } from "./novelty.ts";

/** With more files than this, we cannot tell which change made the tests pass. */
const MAX_FILES = 3;

/** Rust keeps a file's tests at its end. */
const INLINE_TESTS = /^#\[(?:cfg\(test\)\]\s*mod \w+ \{|test\])/m;
const SKIPS_TEST =
  /\.(?:skip|only|todo)\b|\bskip(?:If|Test)?\(|\bt\.Skip|#\[ignore|@(?:Disabled|Ignore)|\bxfail\b/;
/** A test's helpers and data can turn a failure into a pass by growing, which a test cannot. */
const IS_TEST_ITSELF =
  /\b(?:it|test|describe)\b[.\w]*\(|\b(?:def|func|fn|void) (?:test|Test)|#\[test\]|@Test|\bit ["']/;
/** The test asked for something that was yet to be written. */
const LACKS_SOMETHING =
  /is not (?:a constructor|exported)|has no exported member|cannot import name|not provide an export|unexpected keyword argument|unknown (?:field|option|flag)|no such option|unrecognized argument/i;

/**
 * Of all that a session changed between a failing run and a passing one, the files that hold the
 * repair.
 */
export function findRepairs(
  changes: FileChange[],
  context: Omit<Change, "sources">,
  error: string,
): FilePair[] {
  if (
    LACKS_SOMETHING.test(error) ||
    changes.some(({ unread, action }) => unread || action === "rename")
  )
    return [];
  const files = changes.flatMap(partsOf);
  const sources = files.filter(({ path }) => kindOfFile(path) === "source");
  if (!files.every((file) => sources.includes(file) || onlyAddsTests(file))) return [];

  const edited = sources.filter(({ failing, fixed }) => failing && fixed).map(withoutDebugging);
  // A file that comes or goes is a scratch script, unless the rest of the change names it.
  const passing = sources
    .filter(({ failing, fixed }) => !failing || !fixed)
    .map(({ path }) => basename(path, extname(path)));
  const namesOne = ({ failing, fixed }: FilePair): boolean =>
    passing.some((name) => fixed.includes(name) !== failing.includes(name));
  if (edited.length > MAX_FILES || edited.some(namesOne)) return [];
  if (looksLikeFeature({ sources: edited, ...context })) return [];

  const judgements = edited.map(judgeFix);
  const isPartOfMore = judgements.some((judged) => !judged.isFix && judged.reason !== "no-change");
  return isPartOfMore ? [] : edited.filter((_, at) => judgements[at]!.isFix);
}

/** A file as a pair of texts; or two pairs, if it holds its own tests. */
function partsOf({ path, before, after }: FileChange): FilePair[] {
  const [failing, fixed] = [before?.text ?? "", after?.text ?? ""];
  if (!path.endsWith(".rs")) return [{ path, failing, fixed }];
  const end = (text: string): number => INLINE_TESTS.exec(text)?.index ?? text.length;
  return [
    { path, failing: failing.slice(0, end(failing)), fixed: fixed.slice(0, end(fixed)) },
    { path: `tests/${path}`, failing: failing.slice(end(failing)), fixed: fixed.slice(end(fixed)) },
  ].filter((part) => part.failing !== part.fixed);
}

/** Adding a test proves a fix. Any other change to the tests may be all that made them pass. */
function onlyAddsTests({ path, failing, fixed }: FilePair): boolean {
  if (kindOfFile(path) !== "test") return false;
  const matters = (line: string): boolean => !isImport(line) && !isDebugLine(line);
  const [removed, added] = [linesOnlyIn(failing, fixed), linesOnlyIn(fixed, failing)].map((lines) =>
    lines.filter(matters),
  );
  if (removed!.length > 0 || added!.some((line) => SKIPS_TEST.test(line))) return false;
  return added!.length === 0 || added!.some((line) => IS_TEST_ITSELF.test(line));
}

/** Prints that only come or only go were for debugging. Where one replaces another, it may be the fix. */
function withoutDebugging(file: FilePair): FilePair {
  const prints = (text: string, other: string): Set<string> =>
    new Set(linesOnlyIn(text, other).filter(isDebugLine));
  const [gone, added] = [prints(file.failing, file.fixed), prints(file.fixed, file.failing)];
  if (gone.size > 0 && added.size > 0) return file;
  const without = (text: string, lines: Set<string>): string =>
    text
      .split("\n")
      .filter((line) => !lines.has(line.trim()))
      .join("\n");
  return { ...file, failing: without(file.failing, gone), fixed: without(file.fixed, added) };
}
