// Which commands may have written a file, going by when it changed and by what they name.
import type { Entry } from "../log/entries.ts";

/** A session's number, negative if its claim is doubtful; or somebody who is no session. */
export type Claim = number | "person";

interface Written {
  path: string;
  changedAt: number;
  isGone?: true;
}

/** A time in which a command may have written files. */
interface Running {
  session: number;
  from: number;
  to: number;
  /** Present only where `from` was worked out from the duration. */
  durationMs?: number;
  writes: boolean;
  paths: string[];
  namesAll?: true;
  isCheck: boolean;
  isStartGuessed: boolean;
}

/** The kernel stamps files from a clock that lags by up to a tick. */
export const CLOCK_TICK_MS = 10;
/** A command whose end we never hear of was denied, or its client died. */
export const LONGEST_COMMAND_MS = 10 * 60_000;
/** We usually hear of a command's end within this time. */
const USUAL_DELAY_MS = 150;

/** `files` are all that changed with no edit event to tell of it. */
export function commandClaims(
  commands: readonly Running[],
  files: readonly Written[],
  { root, hasMoves }: { root: string; hasMoves: boolean },
): (file: Written) => { claims: Claim[]; isOfCheck: boolean } {
  const names = ({ paths }: Running, file: Written): boolean =>
    paths.some((path) => `${root}/${file.path}/`.startsWith(`${path}/`));
  const spans = ({ from, to }: Running, { changedAt }: Written): boolean =>
    from - CLOCK_TICK_MS <= changedAt && changedAt <= to + 1;
  // A command that names every file it writes, and did write one of them, explains no other file.
  const open = commands
    .filter((command) => !command.namesAll || !files.some((file) => names(command, file)))
    .map((command) => ({
      ...command,
      ...startsOf(
        command,
        files.filter((file) => spans(command, file)),
        hasMoves,
      ),
    }));

  return (file) => {
    // A folder's time also moves when a neighbour comes or goes.
    const naming = commands.filter(
      (command) => (file.isGone || spans(command, file)) && names(command, file),
    );
    if (naming.length > 0)
      return { claims: naming.map(({ session }) => session), isOfCheck: false };
    const during = open.filter((command) => spans(command, file));
    const others = (
      during.length === 0 && file.isGone
        ? open.filter(({ from }) => from <= file.changedAt)
        : during
    ).filter(({ isCheck }) => !isCheck);
    // A check seldom writes what git shows, so any other command is the likelier cause.
    const claims = (others.length > 0 ? others : during).map((command): Claim => {
      const { session, sureFrom, isStartGuessed, writes, paths } = command;
      const isSure = isStartGuessed ? writes && paths.length === 0 : file.changedAt >= sureFrom;
      return isSure && during.includes(command) ? session : -session;
    });
    const isOfCheck =
      during.length > 0 && during.every((run) => run.isCheck && !run.isStartGuessed);
    return { claims: claims.length > 0 ? claims : ["person"], isOfCheck };
  };
}

/**
 * A command that is known by its duration ended some time before we heard of it, though not before
 * its last write. So what changed just before it may have begun is not surely its own.
 */
function startsOf(
  { from, to, durationMs, isCheck }: Running,
  written: readonly Written[],
  hasMoves: boolean,
): { from: number; sureFrom: number } {
  if (durationMs === undefined) return { from, sureFrom: from - CLOCK_TICK_MS };
  const latestStart = to - durationMs;
  if (isCheck) return { from: Math.max(from, latestStart), sureFrom: latestStart };
  const lastWrite = written.reduce((last, { changedAt }) => Math.max(last, changedAt), 0);
  const earliestStart = lastWrite - durationMs - CLOCK_TICK_MS;
  return {
    from: Math.max(from, earliestStart - USUAL_DELAY_MS),
    // Where git has moved files, that is more likely all that the command did.
    sureFrom: hasMoves ? latestStart : Math.max(latestStart - USUAL_DELAY_MS, earliestStart),
  };
}

export function runningTimes(entries: Entry[]): Running[] {
  return entries.flatMap((entry, index): Running[] => {
    if (entry.kind !== "command" && entry.kind !== "before-command") return [];
    const { effect, paths } = entry.data;
    if (effect === "reads") return [];
    const isSameAgent = ({ session, subagent }: Entry): boolean =>
      session === entry.session && subagent === entry.subagent;
    const known = { session: entry.session, writes: effect === "writes", paths };
    if (entry.kind === "command") {
      const {
        startedAt: from,
        durationMs,
        namesAll,
        isCheck = false,
        isStartGuessed = false,
      } = entry.data;
      // What runs on in the background after the agent has stopped is taken for a server.
      const stop = entries.find(
        (other) => other.kind === "stop" && isSameAgent(other) && other.at > from,
      );
      const to = Math.min(entry.at, stop?.at ?? entry.at);
      return [
        {
          ...known,
          from,
          to,
          durationMs,
          namesAll,
          isCheck: isCheck && !known.writes,
          isStartGuessed,
        },
      ];
    }
    // It is still running, as far as we know, until its agent does something else.
    const next = entries.slice(index + 1).find(isSameAgent);
    const isItsEnd = ({ callId, data }: Entry<"command">): boolean =>
      data.startedAt === entry.at || (callId !== null && callId === entry.callId);
    if (next?.kind === "command" && isItsEnd(next)) return [];
    const to = Math.min(next?.at ?? Infinity, entry.at + LONGEST_COMMAND_MS);
    const isCheck = entry.data.isCheck === true && !known.writes;
    return [{ ...known, from: entry.at, to, isCheck, isStartGuessed: next !== undefined }];
  });
}
