import { basename, extname } from "node:path";
import { type FilePair, isCodePath, isSourcePath, judgeFix } from "@x/flylsh/node";
import type { FileChange } from "@x/workspace";

/** With more files than this, we cannot tell which change made the tests pass. */
const MAX_FILES = 4;

const TEST_DATA =
  /\.(?:snap|golden|ambr)$|(?:^|\/)(?:tests?|testdata|_*fixtures?_*)\/.*\.(?:json|ya?ml|txt|csv|xml|html|out)$/;
const TEST_SETTINGS =
  /(?:^|\/)(?:(?:jest|vitest|playwright|karma)\.|\.mocharc\.|setupTests\.)[^/]*$/;
/** Rust keeps a file's tests at its end. */
const INLINE_TESTS = /^#\[(?:cfg\(test\)\]\s*mod \w+ \{|test\])/m;

const DEBUG_LINE =
  /^(?:console\.(?:log|debug|dir|trace|error)\(|debugger\b|p?print\(|breakpoint\(|dbg!\(|e?println!\(|fmt\.Print|System\.(?:out|err)\.print|puts |var_dump\()/;
const INERT_LINE = /^(?:$|\/\/|\/?\*|#(?!\[)|import |from \S+ import |use |.*\brequire\()/;
const SKIPS_TEST =
  /\.(?:skip|only|todo)\b|\bskip(?:If|Test)?\(|\bt\.Skip|#\[ignore|@(?:Disabled|Ignore)|\bxfail\b/;

const LACKS_SOMETHING =
  /is not (?:a function|a constructor|defined)|has no (?:attribute|exported member)|cannot (?:import|find)|not provide an export|undefined: /i;
const DEFINED_NAME =
  /\b(?:function\*?|def|fn|func|class) +(\w+)|\b(?:const|let|exports\.) ?(\w+) = (?:async )?(?:function|\([^()\n]{0,200}\) =>|\w+ =>)/g;

const FUNCTION_HEAD =
  /^(?!\W*(?:if|elif|else|for|while|switch|case|match|catch|except|with)\b)[^(]*\(.*[:{]$/;
const PLACEHOLDER =
  /^(?:pass|\.\.\.|\}|(?:return ?)?(?:0|-1|""|''|\[\]|\{\}|null|nil|None|undefined|[Ff]alse)?(?:, nil)?);?$/;

/** Whether a change to this file bears on what is learned: code, or what tests compare it with. */
export function isEvidence(path: string): boolean {
  return isCodePath(path) || TEST_DATA.test(path);
}

/**
 * Of all that changed between a failing run and a passing one, the files that hold the fix. It
 * gives none when in doubt: a wrong lesson raises false alarms for ever. `within` is the
 * folder that the tests ran in: if its own source changed, the rest is taken for other work.
 */
export function likelyFixes(changes: FileChange[], error: string, within = ""): FilePair[] {
  const isSource = ({ path }: FilePair): boolean => isSourcePath(path) && !TEST_SETTINGS.test(path);
  const all = changes.flatMap(partsOf);
  const near = all.filter(({ path }) => path.startsWith(`${within}/`));
  const files = near.some(isSource) ? near : all;
  const sources = files.filter(isSource);
  if (files.some((file) => !sources.includes(file) && weakensTests(file))) return [];

  const edited = sources.filter(({ failing, fixed }) => failing && fixed).map(withoutDebugging);
  const created = sources
    .filter(({ failing }) => !failing)
    .map(({ path }) => basename(path, extname(path)));
  // A new file that nothing uses is a scratch script. One that is used is a feature.
  const usesNewFile = ({ failing, fixed }: FilePair): boolean =>
    created.some((name) => fixed.includes(name) && !failing.includes(name));
  if (edited.length > MAX_FILES || edited.some(usesNewFile)) return [];
  if (LACKS_SOMETHING.test(error) && edited.some((file) => definesWhatWasMissing(file, error)))
    return [];

  if (edited.some(({ failing, fixed }) => countStubs(fixed) < countStubs(failing))) return [];

  const judgements = edited.map(judgeFix);
  const isPartOfMore = judgements.some(
    (judged) => !judged.isFix && ["feature", "too-large"].includes(judged.reason),
  );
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

/** Functions that do nothing yet. Filling one in is the second step of writing the test first. */
function countStubs(text: string): number {
  const lines = text
    .replace(/"""[^"]*"""/g, "")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !INERT_LINE.test(line));
  return lines.filter(
    (line, at) => at > 0 && PLACEHOLDER.test(line) && FUNCTION_HEAD.test(lines[at - 1]!),
  ).length;
}

/** Adding a test proves a fix. Changing, skipping or deleting one may be all that made it pass. */
function weakensTests({ failing, fixed }: FilePair): boolean {
  if (!failing) return false;
  return (
    linesOnlyIn(failing, fixed).some((line) => !INERT_LINE.test(line) && !DEBUG_LINE.test(line)) ||
    linesOnlyIn(fixed, failing).some((line) => SKIPS_TEST.test(line))
  );
}

/** Prints that only come or only go were for debugging. Where one replaces another, it may be the fix. */
function withoutDebugging(file: FilePair): FilePair {
  const prints = (text: string, other: string): Set<string> =>
    new Set(linesOnlyIn(text, other).filter((line) => DEBUG_LINE.test(line)));
  const [gone, added] = [prints(file.failing, file.fixed), prints(file.fixed, file.failing)];
  if (gone.size > 0 && added.size > 0) return file;
  const without = (text: string, lines: Set<string>): string =>
    text
      .split("\n")
      .filter((line) => !lines.has(line.trim()))
      .join("\n");
  return { ...file, failing: without(file.failing, gone), fixed: without(file.fixed, added) };
}

/** The test came first, and asked for something that was yet to be written. */
function definesWhatWasMissing({ failing, fixed }: FilePair, error: string): boolean {
  const names = (text: string): string[] =>
    [...text.matchAll(DEFINED_NAME)].map((match) => (match[1] ?? match[2])!);
  const [old, missed] = [new Set(names(failing)), new Set(error.split(/\W+/))];
  return names(fixed).some((name) => missed.has(name) && !old.has(name));
}

function linesOnlyIn(text: string, other: string): string[] {
  const linesOf = (source: string): string[] => source.split("\n").map((line) => line.trim());
  const others = new Set(linesOf(other));
  return linesOf(text).filter((line) => !others.has(line));
}
