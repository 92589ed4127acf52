// What two checkpoints cannot show, and may be the real reason why a failure became a pass.
import { ignoredAmong } from "@x/workspace";
import type { Tree } from "../changes/tree.ts";
import { kindOfFile } from "../file-kinds.ts";
import type { Entry } from "../log/entries.ts";
import type { Session } from "../session.ts";

type LoggedRun = Entry<"run">;

export async function isInDoubt(
  failure: LoggedRun,
  pass: LoggedRun,
  tree: Tree,
  session: Session,
): Promise<boolean> {
  const { log } = session;
  // The first is the failure's own command, and the last is the pass's.
  const commands = log
    .find("command", { after: failure.data.commandSeq - 1 })
    .filter(({ seq }) => seq < pass.seq);
  const edits = log.find("edit", { after: failure.seq }).filter(({ seq }) => seq < pass.seq);
  return (
    log.last("gap", { after: failure.seq }) !== undefined ||
    hasSetupChanged(commands) ||
    [failure, pass].some((run) => wasEditedDuring(run, tree, session)) ||
    edits.some((edit) => isElsewhere(edit, tree.root)) ||
    (await writesIgnoredFile(edits, commands.slice(1), tree))
  );
}

/** A line such as `npm ci && npm test`, which does the same each time, changes nothing. */
function hasSetupChanged([failing, ...later]: Entry<"command">[]): boolean {
  const isRoutine = failing?.data.changesSetup;
  return later.some(({ data }) => data.changesSetup && !(isRoutine && data.isCheck));
}

/** A run in the background, or one whose checkpoint came late, saw other code than that shows. */
function wasEditedDuring({ data, callId }: LoggedRun, tree: Tree, session: Session): boolean {
  const { log } = session;
  const checkpoint = session.checkpointOf(data.commandSeq, tree.root)!;
  const lookedAt = tree.snapshot(checkpoint)!.at;
  const announced = callId === null ? undefined : log.announcementOf(callId);
  return log
    .find("edit", { after: announced?.seq ?? data.commandSeq, root: tree.root })
    .some(
      ({ at, data: { path, changedAt = at } }) =>
        changedAt < lookedAt && kindOfFile(path) !== "document",
    );
}

/** Code outside any repository is a scratch script, but settings there may be the machine's. */
function isElsewhere({ root, data }: Entry<"edit">, ownRoot: string): boolean {
  const kind = kindOfFile(data.path);
  return root === null ? kind === "other" : root !== ownRoot && kind !== "document";
}

/** Such as `.env`, an installed package or a cache. What a check writes is its own output. */
async function writesIgnoredFile(
  edits: Entry<"edit">[],
  commands: Entry<"command">[],
  { root, options }: Tree,
): Promise<boolean> {
  const edited = edits.filter((edit) => edit.root === root).map(({ data }) => data.path);
  const written = commands
    .flatMap(({ data }) => (data.isCheck ? [] : data.paths))
    .filter((path) => path.startsWith(`${root}/`))
    .map((path) => path.slice(root.length + 1));
  const paths = [...edited, ...written].filter((path) => kindOfFile(path) !== "document");
  const ignored = await ignoredAmong(root, paths, options.signal);
  return paths.some((path) => ignored.has(path));
}
