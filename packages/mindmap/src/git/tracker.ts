import { errorCode, InputError } from "@x/store/errors";
import { type FileChange, textIdsOf } from "@x/workspace";
import type { FileTouch } from "../document.ts";
import type { Draft } from "../operations/draft.ts";
import { isLoggedEdit, markUnconfirmed } from "../operations/noticed.ts";
import { activeIn } from "../plan.ts";
import { readRows } from "../store/diffs.ts";
import { placeOf, readWorkspacePath } from "../store/place.ts";
import type { OpenMap, Saved, Tables } from "../store/tables.ts";
import {
  type Baseline,
  lastStretch,
  latestSnapshot,
  readBaseline,
  readTurn,
  writeBaseline,
} from "./baseline.ts";
import { recordDueSymbols } from "./due-symbols.ts";
import { type Look, type LookRequest, look } from "./look.ts";
import { netsFor } from "./nets.ts";
import { type Net, recordFindings, type Stretch } from "./record.ts";
import { type Report, recordReport, type TaskInTree, taskChanges, workspaceFor } from "./report.ts";
import { MapTexts } from "./texts.ts";
import { Workspace } from "./workspace.ts";

export interface SyncOptions {
  /** Becomes the map's workspace. */
  workspacePath?: string;
  /** Becomes the map's workspace if it has none. */
  defaultWorkspacePath?: string;
  /** Takes the changes since the active task started, in place of that task. */
  targetNodeId?: string;
  /** For a watcher: record changes, but do not yet judge the edits that the agent has logged. */
  background?: boolean;
}

export interface Synced extends Saved {
  workspacePath: string;
  /** The files of `nodeId` that git saw change, or that it failed to confirm. */
  files: FileTouch[];
  /** Where changes from before the map began were put, if this sync was the first to see them. */
  earlier?: { nodeId: string; count: number };
  /** Nothing is uncommitted. */
  isClean: boolean;
  /** A session records this map's changes, so git was not asked. */
  isReported?: true;
  /** For a watcher: a file that keeps growing was passed over, and is due after this long. */
  againInMs?: number;
}

type Claim = { nodeId: string; path: string };

interface Plan {
  request: LookRequest;
  turn: number;
  workspacePath: string;
  /** Logged edits that this look can confirm or not. */
  claims: Claim[];
}

/** Long enough for a reply to leave. */
const PUT_OFF_MS = 20;
/** Dropping the texts of versions that are past means going through all that are not. */
const TURNS_BETWEEN_SWEEPS = 8;

/** Keeps each task's real diff. It reads a repository, and never writes to one. */
export class Tracker {
  readonly #tables: Tables;
  readonly #dataFolder: string;
  readonly #queues = new Map<string, Promise<unknown>>();
  /** By id: the maps with diffs whose symbols are still to be found. */
  readonly #putOff = new Map<string, Workspace>();

  constructor(tables: Tables, dataFolder: string) {
    this.#tables = tables;
    this.#dataFolder = dataFolder;
  }

  sync(id: string, options: SyncOptions): Promise<Synced> {
    return this.#inTurn(id, () => this.#track(id, options, !options.background));
  }

  /** Ends the stretch of the task that was active, and takes a baseline for the one that is. */
  switchTask(id: string): Promise<void> {
    return this.#inTurn(id, async () => {
      try {
        await this.#track(id, {}, false);
      } catch (error) {
        const { database } = this.#tables;
        const { repoPath } = database.read(() => this.#tables.open(id).state.header());
        if (errorCode(error) === "not_a_repository" && !repoPath) return;
        // A stale baseline would give the new task's changes to the old one.
        database.write(() => writeBaseline(this.#tables, this.#tables.open(id), null));
        throw error;
      }
    });
  }

  /** False if the tree is of another repository than the map. */
  report(id: string, report: Report): Promise<boolean> {
    return this.#inTurn(id, async () => {
      const workspace = workspaceFor(this.#tables, id, this.#dataFolder, report);
      if (!workspace) return false;
      this.#putOffSymbols(id, workspace, await recordReport(this.#tables, id, workspace, report));
      return true;
    });
  }

  async changesOf(
    id: string,
    task: TaskInTree,
    include: (path: string) => boolean,
  ): Promise<FileChange[]> {
    const workspace = workspaceFor(this.#tables, id, this.#dataFolder, task);
    return workspace ? taskChanges(this.#tables, id, workspace, task.nodeId, include) : [];
  }

  /** Resolves once the symbols that a sync put off are recorded. */
  async catchUp(id: string): Promise<void> {
    if (!this.#putOff.has(id)) return;
    await this.#inTurn(id, async () => {
      const workspace = this.#putOff.get(id);
      if (!workspace) return;
      // The sync has succeeded. If this fails, the symbols stay due, and the next look finds them.
      await recordDueSymbols(this.#tables, id, workspace).catch(() => {});
      this.#putOff.delete(id);
    });
  }

  async idle(): Promise<void> {
    await Promise.all(this.#queues.values());
    await Promise.all([...this.#putOff.keys()].map((id) => this.catchUp(id)));
  }

  /** Symbols that would have held up the reply are found just after it. */
  #putOffSymbols(id: string, workspace: Workspace, stretches: Stretch[]): void {
    if (!stretches.some(({ files }) => files.some(({ diff }) => diff.symbolsDue))) return;
    this.#putOff.set(id, workspace);
    setTimeout(() => this.catchUp(id), PUT_OFF_MS).unref();
  }

  #inTurn<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(work);
    const settled: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.#queues.get(id) === settled && this.#queues.delete(id));
    this.#queues.set(id, settled);
    return result;
  }

  async #track(id: string, options: SyncOptions, isAsked: boolean): Promise<Synced> {
    const { database } = this.#tables;
    for (;;) {
      const plan = database.read(() => this.#plan(this.#tables.open(id), options, isAsked));
      const { workspace } = plan.request;
      const isOvertaken = (map: OpenMap): boolean => readTurn(this.#tables, map) !== plan.turn;
      try {
        const [seen, visible] = await Promise.all([
          look(plan.request),
          workspace.visible(plan.claims.map((claim) => claim.path)),
        ]);
        const nets = await netsFor(this.#tables, id, workspace, seen.stretches);
        const claims = plan.claims.filter((claim) => visible.has(claim.path));
        const actor = options.background ? "watcher" : "git";
        const synced = database.write(() => {
          const map = this.#tables.open(id);
          return isOvertaken(map)
            ? undefined
            : this.#save(map, { ...plan, claims }, seen, nets, actor);
        });
        // Another process looked in the meantime, so look again from where it left off.
        if (!synced) continue;
        this.#putOffSymbols(id, workspace, seen.stretches);
        return synced;
      } catch (error) {
        // A process that overtook this look may have dropped the texts that it needed, so try
        // again.
        if (!database.read(() => isOvertaken(this.#tables.open(id)))) throw error;
      }
    }
  }

  /** The active task is read before the snapshot is taken, so no edit can land on a later task. */
  #plan(map: OpenMap, options: SyncOptions, isAsked: boolean): Plan {
    const { state } = map;
    const path =
      options.workspacePath || state.header().workspacePath || options.defaultWorkspacePath;
    if (!path) throw new InputError("no_workspace", "This mindmap has no workspacePath to sync.");
    const workspacePath = readWorkspacePath(path);
    const texts = new MapTexts(this.#tables.database, state.number);
    const workspace = Workspace.at(placeOf(workspacePath).folder!, this.#dataFolder, texts);
    if (!workspace) {
      throw new InputError(
        "not_a_repository",
        `${workspacePath} is not a git repository, nor in one.`,
      );
    }
    const draft = this.#tables.draft(map, "git");
    const { targetNodeId } = options;
    const targetId =
      targetNodeId === undefined ? undefined : draft.require(targetNodeId, "targetNodeId").id;
    const stored = readBaseline(this.#tables, map);
    const baseline = stored.baseline?.folder === workspace.folder ? stored.baseline : undefined;
    const isTakingOver = !baseline && state.header().session?.records === true;
    const activeId = activeIn(state)?.id;
    const isSwitch = baseline !== undefined && baseline.nodeId !== activeId;

    const claims = baseline && (isAsked || isSwitch) ? this.#claims(map, baseline) : [];
    const movesOver = ({ nodeId, path }: Claim): boolean =>
      isSwitch &&
      nodeId === activeId &&
      !(baseline.nodeId && isLoggedEdit(state.touch(baseline.nodeId, path)));
    const request: LookRequest = {
      workspace,
      baseline,
      previous: baseline?.latest ?? latestSnapshot(this.#tables, workspace.folder),
      recorded: readRows(this.#tables, map, "stretch = ?", baseline?.stretch ?? 0).map(
        ({ diff }) => diff,
      ),
      lastStretch: lastStretch(this.#tables, map),
      timestamp: draft.timestamp,
      activeId,
      claimedByActive: new Set(claims.filter(movesOver).map((claim) => claim.path)),
      sync: isAsked && !isTakingOver ? { targetId } : undefined,
      isTakingOver,
    };
    // A task that has only just started may have logged an edit that it is about to make.
    const due = claims.filter((claim) => isAsked || claim.nodeId !== activeId);
    return { request, turn: stored.turn, workspacePath, claims: due };
  }

  /** The unmarked edits logged during the open stretch, on tasks or on the node for loose files. */
  #claims({ state }: OpenMap, { since }: Baseline): Claim[] {
    return this.#tables.database
      .sql<Claim>(
        `SELECT touches.node AS nodeId, path FROM touches
         CROSS JOIN nodes ON nodes.map = touches.map AND nodes.id = touches.node
         WHERE touches.map = ? AND logged AND touches.body ->> 'timestamp' >= ?
           AND touches.body ->> 'action' != 'read' AND touches.body ->> 'mark' IS NULL
           AND (status IS NOT NULL OR (type = 'file' AND parent = 'root'))`,
      )
      .all(state.number, since);
  }

  #save(map: OpenMap, plan: Plan, seen: Look, nets: Net[], actor: "watcher" | "git"): Synced {
    const { workspacePath, request } = plan;
    const draft = this.#tables.draft(map, actor);
    this.#adopt(map, draft, workspacePath);
    recordFindings(this.#tables, map, draft, { ...seen, nets });
    markUnconfirmed(draft, plan.claims);
    writeBaseline(this.#tables, map, seen.baseline);
    const { stretch, base, latest, earlier } = seen.baseline;
    if (stretch !== request.baseline?.stretch || plan.turn % TURNS_BETWEEN_SWEEPS === 0) {
      const texts = new MapTexts(this.#tables.database, map.state.number);
      texts.keepOnly(textIdsOf([base, latest ?? [], earlier ?? []].flat(), texts));
    }

    const own = seen.stretches.findLast((stretch) => stretch !== seen.earlier && stretch.nodeId);
    const nodeId = own?.nodeId && map.state.node(own.nodeId)?.id;
    draft.nodeId = nodeId;
    const files = request.sync && nodeId ? map.state.touches(nodeId) : [];
    const count = seen.earlier?.files.length;
    return {
      ...this.#tables.append(map, draft.finish()),
      workspacePath,
      files: files.filter((touch) => touch.diff || touch.mark),
      earlier: count ? { nodeId: seen.earlier!.nodeId!, count } : undefined,
      isClean: seen.isClean,
      againInMs: seen.againInMs,
    };
  }

  /** Also notices a workspace that has become a repository since the map was made. */
  #adopt({ state }: OpenMap, draft: Draft, workspacePath: string): void {
    const { project, folder, tree, root, repoPath } = placeOf(workspacePath);
    const header = state.header();
    if (header.workspacePath === workspacePath && header.repoPath === repoPath) return;
    draft.patch({ kind: "header", set: { workspacePath, repoPath: repoPath ?? null } });
    if (header.workspacePath !== workspacePath) draft.say(`Workspace set to ${workspacePath}`);
    this.#tables.database
      .sql("UPDATE maps SET project = ?, folder = ?, tree = ?, root = ? WHERE number = ?")
      .run(project, folder, tree, root, state.number);
  }
}
