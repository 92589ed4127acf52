import type { Alarm, ProjectMemory } from "@x/flylsh/node";
import type { Edit, Hunk } from "./history.ts";
import {
  addStatement,
  diffOf,
  functionAround,
  hasCode,
  linesOf,
  reformat,
  renameLocals,
} from "./rewrite.ts";
import type { Tally } from "./tally.ts";

/** Three memories of one repository, each taught every fix in its own way. */
export interface Memories {
  files: ProjectMemory;
  snippets: ProjectMemory;
  failures: ProjectMemory;
}

const AROUND = 5;
const MAX_HUNKS_PER_EDIT = 4;

const bugOf = ({ before }: Edit, { from, to }: Hunk) => linesOf(before, from - AROUND, to + AROUND);
export const fixOf = ({ after }: Edit, { newFrom, newTo }: Hunk) =>
  linesOf(after, newFrom - AROUND, newTo + AROUND);
const told = (alarms: Alarm[]) =>
  alarms
    .map(
      (one) =>
        `>>> line ${one.line}, ${one.similarity.toFixed(2)}, ${one.path}: ${one.error}\n${one.fix}`,
    )
    .join("\n");

/** Walks a history. Each fix is taught and then probed; every other edit should raise nothing. */
export async function replay(edits: Edit[], memories: Memories, tally: Tally): Promise<void> {
  for (const edit of edits) {
    if (!edit.isFix) await probeOrdinary(edit, memories, tally);
    else {
      const { path, before: failing, after: fixed, subject: error } = edit;
      const { lessonIds, skipped } = await memories.files.learnFix({ path, failing, fixed, error });
      // A change to comments or imports alone fixes no code.
      if (skipped === "no-change") continue;
      tally.hope(
        "files: small fix commit is learned",
        !skipped,
        () => `${skipped} ${path} ${error}`,
      );
      if (skipped || edit.hunks.length > 1) continue;
      await probeFix(edit, lessonIds, memories.files, tally);
      await probeSnippets(edit, memories, tally);
    }
  }
}

async function probeFix(
  edit: Edit,
  ids: string[],
  memory: ProjectMemory,
  tally: Tally,
): Promise<void> {
  const hunk = edit.hunks[0]!;
  const { from, to, newFrom, newTo } = hunk;
  const bug = bugOf(edit, hunk);
  const revert = diffOf(edit.after, [newFrom, newTo], edit.before, [from, to], 3);
  const near = (start: number, end: number, slack: number) => (alarm: Alarm) =>
    alarm.line > start - slack && alarm.line <= end + slack + 1;
  const caught = async (measure: string, code: string, isRight = (_: Alarm) => true) => {
    const { alarms } = await memory.check(code);
    const detail = () =>
      `${edit.path}\n${revert}\n${code.length < 900 && code !== revert ? `>>>\n${code}` : ""}${told(alarms)}`;
    tally.hope(`files: bug caught, ${measure}`, alarms.some(isRight), detail);
  };
  await caught("in its whole file, on the right line", edit.before, near(from, to, 2));
  await caught("as a snippet", bug);
  await caught("reformatted", reformat(bug));
  await caught("locals renamed", renameLocals(bug));
  await caught("renamed, with a statement added", addStatement(renameLocals(bug)));
  await caught("as a diff", revert);
  const bare = linesOf(edit.before, from, to);
  if (to - from <= 5 && hasCode(bare)) await caught("as the bare 1-5 lines", bare);
  const change = await memory.checkChange({
    path: edit.path,
    before: edit.after,
    after: edit.before,
  });
  tally.hope("files: bug caught, as an edit of its file", change.length > 0, () => revert);

  const flagged = async (measure: string, code: string, counts = (_: Alarm) => true) => {
    const alarms = (await memory.check(code)).alarms.filter(counts);
    tally.fear(
      `files: fix flagged, ${measure}`,
      alarms.length > 0,
      () => `${edit.path}\n${revert}\n${told(alarms)}`,
    );
  };
  await flagged(
    "in its file",
    edit.after,
    (alarm) => ids.includes(alarm.lessonId) || near(newFrom, newTo, 0)(alarm),
  );
  await flagged("as a snippet", fixOf(edit, hunk));
  await flagged("as a renamed snippet", renameLocals(fixOf(edit, hunk)));
}

async function probeSnippets(
  edit: Edit,
  { snippets, failures }: Memories,
  tally: Tally,
): Promise<void> {
  const bug = bugOf(edit, edit.hunks[0]!);
  const fix = fixOf(edit, edit.hunks[0]!);
  const both = () => `${bug}>>>\n${fix}`;
  const avoids = async (memory: ProjectMemory, code: string) =>
    (await memory.check(code)).status === "avoid";
  const failure = { code: bug, outcome: "failure", error: edit.subject } as const;

  await snippets.remember(failure);
  const { lessonIds, verdict } = await snippets.remember({ code: fix, outcome: "success" });
  tally.hope("snippets: success is paired with its failure", lessonIds.length > 0, both);
  tally.hope(
    "snippets: bug caught, locals renamed",
    await avoids(snippets, renameLocals(bug)),
    both,
  );
  tally.hope("snippets: bug caught, in its whole file", await avoids(snippets, edit.before), both);
  tally.fear(
    "snippets: fix flagged",
    verdict.status === "avoid",
    () => both() + told(verdict.alarms),
  );

  await probeWholeFunction(edit, failures, tally);
  await failures.remember(failure);
  tally.hope(
    "failure only: renamed copy is avoid",
    await avoids(failures, renameLocals(bug)),
    () => `${bug}>>>\n${renameLocals(bug)}`,
  );
  tally.fear("failure only: fix is avoid", await avoids(failures, fix), both);
}

/** An agent records functions, and only of those can a variant be told from a fix. */
async function probeWholeFunction(edit: Edit, memory: ProjectMemory, tally: Tally): Promise<void> {
  const { from, to, newTo } = edit.hunks[0]!;
  const lines = functionAround(edit.before, from, to);
  if (!lines) return;
  const bug = linesOf(edit.before, ...lines);
  const fix = linesOf(edit.after, lines[0], lines[1] + newTo - to);
  if (!hasCode(fix)) return;
  const { id } = await memory.remember({ code: bug, outcome: "failure", path: edit.path });
  const { alarms } = await memory.check(fix, { path: edit.path });
  tally.fear(
    "failure only: fix of a whole function is avoid",
    alarms.some(({ lessonId }) => lessonId === id),
    () => `${bug}>>>\n${fix}`,
  );
  await memory.dismiss(id);
}

async function probeOrdinary(edit: Edit, memories: Memories, tally: Tally): Promise<void> {
  const { path, before, after } = edit;
  const around = ({ line }: Alarm) => linesOf(after, line - 6, line + 5);
  for (const name of ["files", "snippets"] as const) {
    const alarms = await memories[name].checkChange({ path, before, after });
    const detail = () => `${path} ${edit.subject}\n${around(alarms[0]!)}${told(alarms)}`;
    tally.fear(`${name}: new alarm on an ordinary edit of a file`, alarms.length > 0, detail);
  }
  for (const hunk of edit.hunks.slice(0, MAX_HUNKS_PER_EDIT)) {
    const diff = diffOf(before, [hunk.from, hunk.to], after, [hunk.newFrom, hunk.newTo], AROUND);
    const code = fixOf(edit, hunk);
    if (code.trim() === "") continue;
    const bare = linesOf(after, hunk.newFrom, hunk.newTo);
    if (hunk.newTo - hunk.newFrom <= 5 && hasCode(bare)) {
      const { alarms } = await memories.files.check(bare);
      tally.fear(
        "files: any alarm on the bare 1-5 lines of an ordinary hunk",
        alarms.length > 0,
        () => bare + told(alarms),
      );
    }
    for (const name of ["files", "snippets"] as const) {
      const { alarms } = await memories[name].check(diff);
      tally.fear(
        `${name}: new alarm on an ordinary hunk`,
        alarms.length > 0,
        () => `${path} ${edit.subject}\n${diff.slice(0, 1200)}\n${told(alarms)}`,
      );
      const whole = await memories[name].check(code);
      tally.fear(
        `${name}: any alarm on an ordinary snippet`,
        whole.status === "avoid",
        () => `${path}\n${code.slice(0, 1200)}${told(whole.alarms)}`,
      );
    }
  }
}

/** Code from another repository is related to nothing that these memories hold. */
export async function probeUnrelated(
  foreign: Edit[],
  memories: Memories,
  tally: Tally,
): Promise<void> {
  for (const edit of foreign) {
    const code = fixOf(edit, edit.hunks[0]!);
    if (code.trim() === "") continue;
    const { status, alarms } = await memories.snippets.check(code);
    tally.fear("unrelated code: called safe", status === "safe", () => code);
    tally.fear("unrelated code: called avoid", status === "avoid", () => code + told(alarms));
    const { similarFailure } = await memories.failures.check(code);
    tally.fear(
      "unrelated code: a lone failure is quoted",
      similarFailure !== undefined,
      () => code,
    );
  }
}
