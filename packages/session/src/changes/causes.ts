// Who changed a file between two checkpoints. It is worked out from the log each time that it is
// asked, because another session's event can arrive after the checkpoint that shows its edit.
import type { Entry } from "../log/entries.ts";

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

export interface Interval {
  root: string;
  since: number;
  at: number;
}

export interface Asker {
  session: number;
  /** With no prompt there is no person to tell apart, so what nothing claims is the session's. */
  hasPrompt: boolean;
}

/** A time in which a command may have written files. */
interface Running {
  session: number;
  from: number;
  to: number;
  writes: boolean;
  paths: string[];
  isCheck: boolean;
  isStartGuessed: boolean;
}

/** A session's number, negative if its claim is doubtful; or somebody who is no session. */
type Claim = number | "person";

/** The kernel stamps files from a clock that lags by up to a tick. */
const CLOCK_TICK_MS = 10;
/** An edit that takes longer waits for a person to allow it, or was refused. */
const LONGEST_EDIT_MS = 5000;
/** A command whose end we never hear of was denied, or its client died. */
export const LONGEST_COMMAND_MS = 10 * 60_000;

/** `entries` are those of every session that was at work then, oldest first. */
export function causeFinder(
  entries: Entry[],
  interval: Interval,
  asker: Asker,
): (file: Observed) => Authorship {
  const commands = runningTimes(entries).filter(
    ({ from, to }) => from <= interval.at && to >= interval.since,
  );
  const edits = editsByPath(entries, interval);
  const underWay = editsUnderWay(entries, interval);
  const ruling = (claims: Set<Claim>, isShellEdit: boolean): Authorship => ({
    cause: causeOf(claims, asker),
    isClaimed:
      claims.has(asker.session) ||
      claims.has(-asker.session) ||
      (!asker.hasPrompt && claims.has("person")),
    isShellEdit,
  });
  return (file) => {
    const own = (edits.get(file.path) ?? []).filter(
      ({ at, data: { changedAt = at } }) => at <= interval.at || changedAt <= file.changedAt,
    );
    const claims = new Set<Claim>(own.map(({ session }) => session));
    if (file.wasMoved) {
      if (claims.size > 0) return ruling(claims, false);
      const doubts = commands.filter(({ isCheck }) => !isCheck).map(({ session }) => -session);
      return ruling(new Set<Claim>(doubts.length > 0 ? doubts : ["person"]), false);
    }
    if (!followOn(file, own)) claims.add("person");
    if (endsAsEdited(file, own)) return ruling(claims, false);
    const announced = underWay.findLast(
      ({ at, data }) => data.path === file.path && at - CLOCK_TICK_MS <= file.changedAt,
    );
    if (announced) return ruling(claims.add(announced.session), false);
    const during = commands.filter(
      ({ from, to }) => from - CLOCK_TICK_MS <= file.changedAt && file.changedAt <= to + 1,
    );
    for (const claim of commandClaims(file, commands, during, interval.root)) claims.add(claim);
    const isOfCheck =
      during.length > 0 && during.every((run) => run.isCheck && !run.isStartGuessed);
    return { ...ruling(claims, true), isOfCheck };
  };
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
function editsUnderWay(entries: Entry[], { root, at }: Interval): Entry<"before-edit">[] {
  return entries.filter((entry, index): entry is Entry<"before-edit"> => {
    if (entry.kind !== "before-edit" || entry.root !== root) return false;
    if (entry.at > at || entry.at < at - LONGEST_EDIT_MS) return false;
    const ends = ({ session, kind, data }: Entry): boolean =>
      session === entry.session &&
      (kind === "edit" ? data.path === entry.data.path : ["prompt", "stop", "end"].includes(kind));
    return !entries.slice(index + 1).some(ends);
  });
}

function editsByPath(
  entries: Entry[],
  { root, since, at }: Interval,
): Map<string, Entry<"edit">[]> {
  const edits = new Map<string, Entry<"edit">[]>();
  for (const entry of entries) {
    if (entry.kind !== "edit" || entry.root !== root) continue;
    const { path, previousPath, changedAt = entry.at } = entry.data;
    // An edit whose event came before a checkpoint is in that checkpoint, whatever the clocks say.
    if (entry.at <= since || changedAt < since - CLOCK_TICK_MS || changedAt > at + 1) continue;
    edits.set(path, [...(edits.get(path) ?? []), entry]);
    if (previousPath) edits.set(previousPath, [{ ...entry, data: { path: previousPath } }]);
  }
  return edits;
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

function commandClaims(
  file: Observed,
  commands: Running[],
  during: Running[],
  root: string,
): Claim[] {
  const names = ({ paths }: Running): boolean =>
    paths.some((path) => `${root}/${file.path}/`.startsWith(`${path}/`));
  // A folder's time also moves when a neighbour comes or goes.
  const naming = (file.isGone ? commands : during).filter(names);
  if (naming.length > 0) return naming.map(({ session }) => session);
  if (during.length === 0) {
    const doubts = file.isGone ? commands.filter(({ isCheck }) => !isCheck) : [];
    return doubts.length > 0 ? doubts.map(({ session }) => -session) : ["person"];
  }
  // A check seldom writes what git shows, so any other command is the likelier cause.
  const likely = during.some(({ isCheck }) => !isCheck)
    ? during.filter(({ isCheck }) => !isCheck)
    : during;
  return likely.map(({ session, isStartGuessed, writes, paths }) =>
    !isStartGuessed || (writes && paths.length === 0) ? session : -session,
  );
}

function runningTimes(entries: Entry[]): Running[] {
  return entries.flatMap((entry, index): Running[] => {
    if (entry.kind !== "command" && entry.kind !== "before-command") return [];
    const { effect, paths } = entry.data;
    if (effect === "reads") return [];
    const isSameAgent = ({ session, subagent }: Entry): boolean =>
      session === entry.session && subagent === entry.subagent;
    const known = { session: entry.session, writes: effect === "writes", paths };
    if (entry.kind === "command") {
      const { startedAt: from, isCheck = false, isStartGuessed = false } = entry.data;
      // What runs on in the background after the agent has stopped is taken for a server.
      const stop = entries.find(
        (other) => other.kind === "stop" && isSameAgent(other) && other.at > from,
      );
      const to = Math.min(entry.at, stop?.at ?? entry.at);
      return [{ ...known, from, to, isCheck: isCheck && !known.writes, isStartGuessed }];
    }
    // It is still running, as far as we know, until its agent does something else.
    const next = entries.slice(index + 1).find(isSameAgent);
    if (next?.kind === "command" && next.data.startedAt === entry.at) return [];
    const to = Math.min(next?.at ?? Infinity, entry.at + LONGEST_COMMAND_MS);
    return [{ ...known, from: entry.at, to, isCheck: false, isStartGuessed: next !== undefined }];
  });
}
