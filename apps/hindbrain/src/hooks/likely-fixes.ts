import { basename, extname } from "node:path";
import { type FilePair, isSourcePath, judgeFix } from "@x/flylsh/node";
import type { FileChange } from "@x/workspace";

/** With more files than this, we cannot tell which change made the tests pass. */
const MAX_FILES = 4;

const DEBUG_LINE =
  /^(?:console\.(?:log|debug|dir|trace|error)\(|debugger\b|p?print\(|breakpoint\(|dbg!\(|e?println!\(|fmt\.Print|System\.(?:out|err)\.print|puts |var_dump\()/;
const INERT_LINE = /^(?:$|\/\/|\/?\*|#(?!\[)|import |from \S+ import |use |.*\brequire\()/;
const SKIPS_TEST =
  /\.(?:skip|only|todo)\b|\bskip(?:If|Test)?\(|\bt\.Skip|#\[ignore|@(?:Disabled|Ignore)|\bxfail\b/;

const LACKS_SOMETHING =
  /is not (?:a function|a constructor|defined)|has no (?:attribute|exported member)|cannot (?:import|find)|not provide an export|undefined: /i;
const DEFINED_NAME =
  /\b(?:function\*?|def|fn|func|class) +(\w+)|\b(?:const|let|exports\.) ?(\w+) = (?:async )?(?:function|\([^()\n]{0,200}\) =>|\w+ =>)/g;

/**
 * Of all that changed between a failing run and a passing one, the files that hold the fix. It
 * gives none when in doubt: a wrong lesson raises false alarms for ever.
 */
export function likelyFixes(changes: FileChange[], error: string): FilePair[] {
  const files = changes.map(({ path, before, after }) => ({
    path,
    failing: before?.text ?? "",
    fixed: after?.text ?? "",
  }));
  const sources = files.filter(({ path }) => isSourcePath(path));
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

  const judgements = edited.map(judgeFix);
  const isPartOfMore = judgements.some(
    (judged) => !judged.isFix && ["feature", "too-large"].includes(judged.reason),
  );
  return isPartOfMore ? [] : edited.filter((_, at) => judgements[at]!.isFix);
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
