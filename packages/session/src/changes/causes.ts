// Who changed a file between two checkpoints. It is worked out from the log each time that it is
// asked, because another session's event can arrive after the checkpoint that shows its edit.
import type { Entry } from "../log/entries.ts";
import { CLOCK_TICK_MS, type Claim, commandClaims, runningTimes } from "./commands.ts";

/** From the asking session's side. `unsure`: there are two claims on the file, or a doubtful one. */
export type Cause = "session" | "other-session" | "person" | "git" | "unsure";

export interface Authorship {
  cause: Cause;
  /** The asking session may have had a part in it. */
  isClaimed: boolean;
  /** No edit event tells of the file as it ended up. */
  isShellEdit: boolean;
  /** It changed while only checks were running, as their reports and caches do. */
  isOfCheck?: boolean;
}

/** A file that differs between two checkpoints. */
export interface Observed {
  path: string;
  /** When the file system says that it changed. For a file that is gone, when its folder did. */
  changedAt: number;
  isGone?: true;
  /** git changed it afterwards, so its time and its text tell nothing. */
  wasMoved?: true;
  /** `printOf` its two texts, for a file that has an edit event. */
  prints?: { before: string; after: string };
}

/** The time between two checkpoints. */
export interface Interval {
  since: number;
  at: number;
  files: readonly Observed[];
  /** git changed files in it. */
  hasMoves: boolean;
}

export interface Asker {
  session: number;
  /** With no prompt there is no person to tell apart, so what nothing claims is the session's. */
  hasPrompt: boolean;
}

/** An edit that takes longer waits for a person to allow it, or was refused. */
const LONGEST_EDIT_MS = 5000;

/** For each interval, each file's author. `entries` are those of every session then at work, oldest first. */
export function causesOf(
  root: string,
  intervals: readonly Interval[],
  entries: Entry[],
  asker: Asker,
): Authorship[][] {
  const edits = intervals.map((interval) => editsOfFiles(entries, root, interval));
  const unexplained = intervals.flatMap(({ files }, at) =>
    files.filter((file) => !file.wasMoved && !endsAsEdited(file, edits[at]!(file))),
  );
  const commands = runningTimes(entries).filter(({ to }) => to >= intervals[0]!.since);
  const moved = intervals.filter(({ hasMoves }) => hasMoves);
  const claimsOn = commandClaims(commands, unexplained, { root, moved });
  const ruling = (claims: Set<Claim>, isShellEdit = false): Authorship => ({
    cause: causeOf(claims, asker),
    isClaimed:
      claims.has(asker.session) ||
      claims.has(-asker.session) ||
      (!asker.hasPrompt && claims.has("person")),
    isShellEdit,
  });

  return intervals.map(({ since, at, files }, index) => {
    const underWay = editsUnderWay(entries, root, at);
    const doubts = commands
      .filter(({ from, to, isCheck }) => !isCheck && from <= at && to >= since)
      .map(({ session }) => -session);
    return files.map((file) => {
      const own = edits[index]!(file);
      const claims = new Set<Claim>(own.map(({ session }) => session));
      if (file.wasMoved) {
        if (claims.size > 0) return ruling(claims);
        return ruling(new Set<Claim>(doubts.length > 0 ? doubts : ["person"]));
      }
      if (!followOn(file, own)) claims.add("person");
      if (endsAsEdited(file, own)) return ruling(claims);
      const announced = underWay.findLast(
        ({ at, data }) => data.path === file.path && at - CLOCK_TICK_MS <= file.changedAt,
      );
      if (announced) return ruling(claims.add(announced.session));
      const { claims: more, isOfCheck } = claimsOn(file, since);
      return { ...ruling(new Set([...claims, ...more]), true), isOfCheck };
    });
  });
}

function causeOf(claims: Set<Claim>, { session, hasPrompt }: Asker): Cause {
  const isOpen = (claim: Claim): boolean => claim === "person" || claim < 0;
  const sure = [...claims].filter(
    (claim) => claim === "person" || claim > 0 || !claims.has(-claim),
  );
  const [only, second] = new Set(
    sure.map((claim) => (!hasPrompt && isOpen(claim) ? session : claim)),
  );
  if (second !== undefined) return "unsure";
  if (only === "person") return "person";
  return only! < 0 ? "unsure" : only === session ? "session" : "other-session";
}

/** Edits that were announced, and whose own event has yet to come. */
function editsUnderWay(entries: Entry[], root: string, at: number): Entry<"before-edit">[] {
  return entries.filter((entry, index): entry is Entry<"before-edit"> => {
    if (entry.kind !== "before-edit" || entry.root !== root) return false;
    if (entry.at > at || entry.at < at - LONGEST_EDIT_MS) return false;
    const ends = ({ session, kind, data }: Entry): boolean =>
      session === entry.session &&
      (kind === "edit" ? data.path === entry.data.path : ["prompt", "stop", "end"].includes(kind));
    return !entries.slice(index + 1).some(ends);
  });
}

/** Gives a file's edit events in the interval. */
function editsOfFiles(
  entries: Entry[],
  root: string,
  { since, at }: Interval,
): (file: Observed) => Entry<"edit">[] {
  const edits = new Map<string, Entry<"edit">[]>();
  for (const entry of entries) {
    if (entry.kind !== "edit" || entry.root !== root) continue;
    const { path, previousPath, changedAt = entry.at } = entry.data;
    // An edit whose event came before a checkpoint is in that checkpoint, whatever the clocks say.
    if (entry.at <= since || changedAt < since - CLOCK_TICK_MS || changedAt > at + 1) continue;
    edits.set(path, [...(edits.get(path) ?? []), entry]);
    if (previousPath) edits.set(previousPath, [{ ...entry, data: { path: previousPath } }]);
  }
  // An event that came after the interval counts only if the file was seen with that edit in it.
  return (file) =>
    (edits.get(file.path) ?? []).filter(
      (edit) => edit.at <= at || (edit.data.changedAt ?? edit.at) <= file.changedAt,
    );
}

/** Whether the last edit event tells of the file as it ended up. */
function endsAsEdited({ changedAt, prints, isGone }: Observed, edits: Entry<"edit">[]): boolean {
  const last = edits.at(-1)?.data;
  if (!last) return false;
  if (isGone || last.changedAt === undefined)
    return Boolean(isGone) === (last.changedAt === undefined);
  return prints && last.after ? last.after === prints.after : last.changedAt === changedAt;
}

/** Whether each edit found the file as the one before left it. If not, somebody came between. */
function followOn({ prints }: Observed, edits: Entry<"edit">[]): boolean {
  let text = prints?.before;
  return edits.every(({ data: { before, after, previousPath } }) => {
    const fits = !text || !before || previousPath !== undefined || text === before;
    text = after;
    return fits;
  });
}
