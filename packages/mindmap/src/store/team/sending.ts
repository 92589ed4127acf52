// This machine's maps, as entries of a team's shared log.
import { createHash, randomInt } from "node:crypto";
import { homedir } from "node:os";
import { BATCH, type Batch, type SharedEntry } from "@x/store/replica";
import type { MapHeader, Member } from "../../document.ts";
import { forExport } from "../../export/for-export.ts";
import { LocalPaths } from "../../export/local-paths.ts";
import type { LogEntry } from "../../log.ts";
import type { FileDiff } from "../../rows.ts";
import { mapTexts, scrubbed } from "../../scrubbing.ts";
import { readDiffs } from "../diffs.ts";
import { DocumentReader } from "../documents.ts";
import type { OpenMap, Tables } from "../tables.ts";
import type { PathDiffs } from "./copies.ts";
import { FORMAT, isDeleted } from "./messages.ts";

/** As in the index `maps_due`. */
export const DUE_MAPS =
  "FROM maps INDEXED BY maps_due WHERE project = ? AND NOT is_copy AND (sent_seq < seq OR diffs_due)";

/** The next entries of the map that has waited longest; once those are all sent, its diffs too. */
export function dueOfMaps(tables: Tables, project: string, member: Member): Batch | undefined {
  const { database } = tables;
  const found = database.read(() => {
    const row = database
      .sql<{ id: string; sent: number; diffsDue: number }>(
        `SELECT id, sent_seq AS sent, diffs_due AS diffsDue ${DUE_MAPS} ORDER BY updated_at LIMIT 1`,
      )
      .get(project);
    if (!row) return undefined;
    const map = tables.open(row.id);
    const log = tables.entries(map, row.sent, row.sent + BATCH.entries);
    return { ...row, map, log, isWithdrawn: isDeleted(database, row.id) };
  });
  if (!found) return undefined;
  const { id, map, log, isWithdrawn } = found;
  const { seq } = map.state.header();
  if (isWithdrawn) {
    const update = database.sql("UPDATE maps SET sent_seq = seq, diffs_due = 0 WHERE id = ?");
    return { entries: [], acknowledge: () => void database.write(() => update.run(id)) };
  }

  const paths = new LocalPaths(foldersOf(map), homedir(), []);
  const entries = withinBatch(log, (entry) => ({
    origin: id,
    number: entry.seq,
    kind: "map",
    subject: id,
    format: FORMAT,
    body: JSON.stringify({ member, entry: forOthers(entry, paths) }),
  }));
  const sent = found.sent + entries.length;
  const diffs = sent === seq && found.diffsDue ? dueDiffs(tables, id) : undefined;
  const update = database.sql("UPDATE maps SET sent_seq = max(sent_seq, ?) WHERE number = ?");
  return {
    entries: [...entries, ...(diffs?.entries ?? [])],
    acknowledge: () =>
      database.write(() => {
        update.run(sent, map.state.number);
        diffs?.acknowledge();
      }),
  };
}

function foldersOf({ state, folder }: OpenMap): string[] {
  const { workspacePath, repoPath } = state.header();
  return [workspacePath, repoPath, folder].filter((path) => path !== undefined);
}

function forOthers(entry: LogEntry, paths: LocalPaths): LogEntry {
  const patches = entry.patches.map((patch) => {
    if (patch.kind !== "header") return patch;
    const { workspacePath: _, repoPath: __, ...set } = patch.set as Partial<MapHeader>;
    // The id names a transcript on this machine.
    if (set.session) set.session = { ...set.session, id: "withheld" };
    return { ...patch, set };
  });
  return mapTexts(scrubbed({ ...entry, patches }), (text, key) =>
    key === "code" ? paths.outOfCode(text) : paths.outOfProse(text),
  );
}

/** Entries for the first of `items`, as many as fit in a batch. */
function withinBatch<Item>(items: Item[], entryOf: (item: Item) => SharedEntry): SharedEntry[] {
  const entries: SharedEntry[] = [];
  let length = 0;
  for (const item of items.slice(0, BATCH.entries)) {
    entries.push(entryOf(item));
    length += entries.at(-1)!.body!.length;
    if (length > BATCH.characters) break;
  }
  return entries;
}

interface SentDiffs {
  path: string;
  digest: string;
  revision: number;
  is_sent: number;
}

/**
 * Diffs change, so each path's are sent as revisions, of which the shared log keeps the last.
 * `diffs_due` is 1 after any change. We put a mark there, and clear it only if it still stands.
 */
function dueDiffs(tables: Tables, id: string): Batch | undefined {
  const { database } = tables;
  const mark = randomInt(2, 2 ** 40);
  const setMark = database.sql(
    "UPDATE maps SET diffs_due = ? WHERE id = ? AND ? IN (0, diffs_due)",
  );
  database.write(() => setMark.run(mark, id, 0));
  const found = database.read(() => {
    const map = tables.find(id);
    return map && { number: map.state.number, changed: changedDiffs(tables, map) };
  });
  if (!found) return undefined;
  const { number, changed } = found;

  const revise = database.sql<number>(
    `INSERT INTO sent_diffs VALUES (?, ?, ?, 1, 0) ON CONFLICT DO UPDATE
     SET revision = revision + (digest != excluded.digest), digest = excluded.digest, is_sent = 0
     RETURNING revision`,
  );
  const entries = database.write(() => {
    // Another process that has begun on them since has read something newer.
    const isOurs = database.sql("SELECT 1 FROM maps WHERE id = ? AND diffs_due IN (1, ?)");
    if (!isOurs.get(id, mark)) return [];
    return withinBatch(changed, ({ diffs, digest }) => ({
      origin: `${id} ${digestOf(diffs.path)}`,
      number: revise.pluck().get(number, diffs.path, digest)!,
      kind: "diffs",
      subject: id,
      format: FORMAT,
      body: JSON.stringify(diffs),
      effect: "replace",
    }));
  });
  return {
    entries,
    acknowledge() {
      const update =
        "UPDATE sent_diffs SET is_sent = 1 WHERE map = ? AND path = ? AND revision = ?";
      for (const [at, entry] of entries.entries()) {
        database.sql(update).run(number, changed[at]!.diffs.path, entry.number);
      }
      if (entries.length === changed.length) setMark.run(0, id, mark);
    },
  };
}

/** Only what an export would show. A path that has none left gets an empty revision. */
function changedDiffs(tables: Tables, map: OpenMap): { diffs: PathDiffs; digest: string }[] {
  const document = new DocumentReader(tables).read(map, undefined, 0);
  const options = { prompts: true, folders: foldersOf(map), homeFolder: homedir() };
  const byPath = (net: boolean): Map<string, FileDiff[]> => {
    const groups = new Map<string, FileDiff[]>();
    for (const diff of forExport(document, readDiffs(tables, map, { net }), options).diffs) {
      groups.set(diff.path, [...(groups.get(diff.path) ?? []), diff]);
    }
    return groups;
  };
  const [ofTasks, ofAll] = [byPath(false), byPath(true)];
  const rows = tables.database.sql<SentDiffs>("SELECT * FROM sent_diffs WHERE map = ?");
  const sent = new Map(rows.all(map.state.number).map((row) => [row.path, row]));
  return [...new Set([...ofTasks.keys(), ...ofAll.keys(), ...sent.keys()])].flatMap((path) => {
    const [tasks, net] = [ofTasks.get(path) ?? [], ofAll.get(path) ?? []];
    const diffs = { path, tasks, net: digestOf(net) === digestOf(tasks) ? undefined : net };
    const digest = digestOf(diffs);
    const known = sent.get(path);
    return known?.is_sent && known.digest === digest ? [] : { diffs, digest };
  });
}

function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 22);
}
