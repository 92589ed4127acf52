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
  isOnlyGit?: true;
  isStartGuessed: boolean;
}

/** The kernel stamps files from a clock that lags by up to a tick. */
export const CLOCK_TICK_MS = 10;
/** A command whose end we never hear of was denied, or its client died. */
export const LONGEST_COMMAND_MS = 10 * 60_000;
/** We usually hear of a command's end within this time. */
const USUAL_DELAY_MS = 150;

/**
 * `files` are all that changed with no edit event to tell of it, and `moved` the times in which
 * git moved files. The answer is for one of them, which was last seen unchanged at `since`.
 */
export function commandClaims(
  commands: readonly Running[],
  files: readonly Written[],
  { root, moved }: { root: string; moved: readonly { since: number; at: number }[] },
): (file: Written, since: number) => { claims: Claim[]; isOfCheck: boolean } {
  const names = ({ paths }: Running, file: Written): boolean =>
    paths.some((path) => `${root}/${file.path}/`.startsWith(`${path}/`));
  const hasNamed = (command: Running, file: Written): boolean =>
    names(command, file) && (file.isGone ? hadBegun(command, file) : spans(command, file));
  const unnamed = files.filter((file) => !commands.some((command) => hasNamed(command, file)));
  // A command that names every file it writes, and did write one of them, explains no other file.
  const open = commands
    .filter((command) => !command.namesAll || !files.some((file) => names(command, file)))
    .map((command) => {
      const hasMoved = moved.some(({ since, at }) => since <= command.to && at >= command.to);
      return narrowed(command, unnamed, hasMoved);
    });

  return (file, since) => {
    const isLateEnough = ({ to }: Running): boolean => to >= since;
    const naming = commands.filter((command) => isLateEnough(command) && hasNamed(command, file));
    if (naming.length > 0)
      return { claims: naming.map(({ session }) => session), isOfCheck: false };
    const during = open.filter((command) => isLateEnough(command) && spans(command, file));
    // A file that is gone has only its folder's time, which moves on when a neighbour comes or goes.
    const earlier = open.filter((command) => isLateEnough(command) && hadBegun(command, file));
    const suspects = during.length === 0 && file.isGone ? earlier : during;
    // A check seldom writes what git shows, so any other command is the likelier cause.
    const others = suspects.filter(({ isCheck }) => !isCheck);
    const claims = (others.length > 0 ? others : during).map((command): Claim => {
      return command.isSure && during.includes(command) ? command.session : -command.session;
    });
    const isOfCheck =
      during.length > 0 && during.every((run) => run.isCheck && !run.isStartGuessed);
    return { claims: claims.length > 0 ? claims : ["person"], isOfCheck };
  };
}

function hadBegun({ from }: Running, { changedAt }: Written): boolean {
  return from - CLOCK_TICK_MS <= changedAt;
}

function spans(command: Running, file: Written): boolean {
  return hadBegun(command, file) && file.changedAt <= command.to + 1;
}

/** When a command began, as far as the files tell, and whether what changed since is surely its own. */
function narrowed(
  command: Running,
  files: readonly Written[],
  hasMoved: boolean,
): Running & { isSure: boolean } {
  const { from, to, durationMs, writes, paths, isCheck, isOnlyGit, isStartGuessed } = command;
  // Stashing and popping gives a new time to files that hold anybody's changes.
  const mayOnlyRestamp = isOnlyGit && writes;
  const isSure = !mayOnlyRestamp && (!isStartGuessed || (writes && paths.length === 0));
  if (durationMs === undefined) return { ...command, isSure };
  // These seldom write a file themselves, so one that changed just before them is no sign of a delay.
  if (isCheck || isOnlyGit || hasMoved)
    return { ...command, from: Math.max(from, to - durationMs), isSure };
  // It ended some time before we heard of it, though not before its last write.
  const lastWrite = files
    .filter((file) => spans(command, file))
    .reduce((last, { changedAt }) => Math.max(last, changedAt), 0);
  const wasHeardSoon = lastWrite >= to - durationMs - USUAL_DELAY_MS;
  return { ...command, from: Math.max(from, lastWrite - durationMs), isSure: wasHeardSoon };
}

export function runningTimes(entries: Entry[]): Running[] {
  return entries.flatMap((entry, index): Running[] => {
    if (entry.kind !== "command" && entry.kind !== "before-command") return [];
    const { effect, paths, isOnlyGit } = entry.data;
    if (effect === "reads") return [];
    const isSameAgent = ({ session, subagent }: Entry): boolean =>
      session === entry.session && subagent === entry.subagent;
    const known = { session: entry.session, writes: effect === "writes", paths, isOnlyGit };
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
