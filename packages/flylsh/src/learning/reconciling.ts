// Where the history's lessons match today's code: is that a look-alike, a fix that was taken back
// on purpose, or a regression that nobody has noticed?
import { redact } from "@x/secrets/redact";
import { mergeBase } from "@x/workspace/default-branch";
import { commitsSince, editsIn, readTexts } from "@x/workspace/history";
import { confirm } from "../checks/recall.ts";
import { type Dialect, dialectOf } from "../code/dialect.ts";
import { type Code, readCode } from "../code/features.ts";
import { offsetOf } from "../code/lexer.ts";
import { withLineFeeds } from "../code/lines.ts";
import { isDeliberate } from "../history/messages.ts";
import { LIMITS } from "../limits.ts";
import type { Excerpt } from "../reflex/hunks.ts";
import { redactedChange } from "../reflex/judge.ts";
import { KeyIndex } from "../reflex/key-index.ts";
import { findMatches, type Match, matchInPlace } from "../reflex/matcher.ts";
import { compileLesson } from "../reflex/pattern.ts";
import { FAITHFUL } from "../reflex/rules.ts";
import { vetoAt } from "../reflex/veto.ts";
import type { Lesson } from "../store/events.ts";
import type { Ledger } from "../store/ledger.ts";

/** The commit being learned, and the paths of its files. */
interface Tree {
  root: string;
  head: string;
  paths: Set<string>;
  /** Commits that are already known to lead to it. */
  read: Set<string>;
  /** It is on the default branch, so what it did to a fix is the project's decision. */
  isAccepted: boolean;
}

type Ruling = "look-alike" | "undone" | "warns";

const MARGIN_LINES = 22;
/** Code that has outlived this many edits of its file is what the project has settled on. */
const SETTLED_EDITS = 10;
/** Commits whose versions of a file are held at once. */
const BATCH = 50;

/** Rules on each match in one file. Returns how many lessons it shows to be undone. */
export async function reconcile(
  ledger: Ledger,
  project: string,
  tree: Tree,
  path: string,
  text: string,
): Promise<number> {
  const code = readCode(redact(text), dialectOf(path));
  const hitOf = (match: Match) => confirm(ledger, { projects: [project], path }, code, match);
  const hits = ledger.read(() =>
    findMatches(ledger.index(project), code)
      .filter((match) => match.resembles === "bug")
      .flatMap((match) => hitOf(match) ?? []),
  );
  let undone = 0;
  for (const { row, record, match } of hits) {
    if (record.type !== "lesson" || record.source !== "history") continue;
    const ruling = await ruleOn(record, tree, path, code, match);
    if (ruling === "warns") continue;
    ledger.write(() => {
      // An earlier ruling, or another process, may have settled it while git was read.
      if (!ledger.find(project, row.id) || !hitOf(match)) return;
      if (ruling === "undone") {
        ledger.setState(row, "undone");
        undone++;
      } else ledger.append(project, { type: "veto", id: row.id, ...vetoAt(code, match, path) });
    });
  }
  return undone;
}

async function ruleOn(
  lesson: Lesson,
  tree: Tree,
  path: string,
  code: Code,
  match: Match,
): Promise<Ruling> {
  const { similarity } = match;
  const { commit, path: home = path } = lesson;
  if (home !== path && tree.paths.has(home)) return "look-alike";
  if (fixFinderOf(lesson)(code).length > 0) return "look-alike";
  if (!tree.isAccepted) return "warns";
  const hasFix =
    commit !== undefined &&
    (tree.read.has(commit) || (await mergeBase(tree.root, commit, tree.head)) === commit);
  // Once its file has moved, only a verbatim copy is surely the lesson's own code.
  const isOwnCode = similarity >= (home === path ? FAITHFUL : 1);
  // Neither its commit nor a test called it a fix, so taking it back needs no excuse.
  if (lesson.inferred && !lesson.test && hasFix) return isOwnCode ? "undone" : "look-alike";
  const cause = isOwnCode
    ? await trace(lesson, tree, [home, path], hasFix, textOf(code, match))
    : "twin";
  if (cause === "intent") return "undone";
  // Without the fix in this history, it may be the bug itself in an earlier form.
  if (cause === "accident" || !hasFix) return "warns";
  // Code that only grew to resemble the bug, or has long stood so, must be the bug verbatim.
  return cause === "unclear" && similarity === 1 ? "warns" : "look-alike";
}

/**
 * Walks back to the commit that last brought the bug in. Its intent counts only if the fix came
 * before it: the very commit, or else a copy such as a rebase makes.
 */
async function trace(
  lesson: Lesson,
  tree: Tree,
  paths: string[],
  hasFix: boolean,
  today: string,
): Promise<"intent" | "accident" | "twin" | "unclear"> {
  const read = (text: string) => readCode(text, lesson.dialect);
  const [bugsIn, fixesIn] = [finderOf(lesson, lesson.dialect), fixFinderOf(lesson)];
  const known = hasFix ? [`${lesson.commit}^`] : [];
  let bug = today;
  let isMeant = false;
  let laterEdits = -1;
  for await (const { commit, before, after } of editsOf(tree, known, paths)) {
    laterEdits++;
    if (commit.id === lesson.commit)
      return bugsIn(read(redact(after))).length > 0 ? "twin" : "unclear";
    // Most edits are elsewhere in the file, and need no lexing.
    if (!isMeant && before.includes(bug)) continue;
    const change = redactedChange(before, after, MARGIN_LINES);
    const now = bugsIn(read(change.after)).length;
    if (now === 0 && !isMeant) continue;
    const old = read(change.before);
    const earlier = bugsIn(old);
    if (earlier[0]) bug = textOf(old, earlier[0]);
    const added = now - earlier.length;
    if (added > 0 && !isMeant) {
      if (!isDeliberate(commit.subject, commit.body))
        return fixesIn(old).length > 0 && laterEdits < SETTLED_EDITS ? "accident" : "unclear";
      isMeant = true;
    }
    if (isMeant && (hasFix || added < 0)) return "intent";
  }
  return "unclear";
}

function textOf({ tokens }: Code, { from, to }: Match): string {
  return tokens.source.slice(offsetOf(tokens, Math.max(0, from)), offsetOf(tokens, to));
}

/** Each edit of the files since the `known` commits, newest first. */
async function* editsOf({ root, head }: Tree, known: string[], paths: string[]) {
  const commits = (await commitsSince(root, head, known, paths)).reverse();
  for (let from = 0; from < commits.length; from += BATCH) {
    const batch = commits.slice(from, from + BATCH);
    const files = await editsIn(
      root,
      batch.map(({ id }) => id),
      paths,
    );
    const edits = batch.flatMap((commit) =>
      (files.get(commit.id) ?? [])
        .filter(({ before }) => !/^0+$/.test(before))
        .map((file) => ({ commit, ...file })),
    );
    const blobs = edits.flatMap(({ before, after }) => [before, after]);
    const texts = await readTexts(root, blobs, LIMITS.file);
    const read = (blob: string) => withLineFeeds(texts.get(blob) ?? "");
    for (const { commit, before, after } of edits)
      yield { commit, before: read(before), after: read(after) };
  }
}

/** Finds the places where code has the failing side of an excerpt. */
function finderOf(excerpt: Excerpt, dialect: Dialect): (code: Code) => Match[] {
  const { pattern } = compileLesson(excerpt, dialect);
  const keys = new KeyIndex();
  keys.add(1, keys.chooseKeys(pattern));
  return (code) => matchInPlace({ keys: () => keys, pattern: () => pattern }, code);
}

/** A fix is looked for as a bug would be, by turning the lesson around. */
function fixFinderOf({ failing, fixed, line, dialect }: Lesson): (code: Code) => Match[] {
  return finderOf({ failing: fixed, fixed: failing, line }, dialect);
}
