// Synapse keeps each map as `<id>.json` in the data folder. We read each once, and never change it.
import { readdirSync, rmSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { atPath, readTextFile } from "@x/store";
import { errorMessage, InputError, isHindbrainError } from "@x/store/errors";
import type { MapHeader } from "../document.ts";
import { quoted, readId, readObject } from "../input.ts";
import { importDocument } from "../operations/import.ts";
import type { UnreadableFile } from "../rows.ts";
import { placeOf } from "./place.ts";
import type { Tables } from "./tables.ts";

export function readMindmapFile(path: string): unknown {
  const text = readTextFile(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError("invalid_json", `${path} is not valid JSON: ${errorMessage(error)}`);
  }
}

/** Stores parsed JSON as a new map, and returns its id. */
export function insertDocument(tables: Tables, json: unknown): string {
  const header = readObject(json as MapHeader, "A mindmap file");
  const id = readId(header.id, "id");
  if (tables.find(id)) {
    throw new InputError(
      "mindmap_exists",
      `Mindmap ${quoted(id)} exists already. Delete it first.`,
    );
  }
  const { workspacePath } = header;
  const isHere = typeof workspacePath === "string" && isAbsolute(workspacePath);
  const map = tables.start(id, isHere ? placeOf(workspacePath) : {});
  const draft = tables.draft(map, "import");
  importDocument(draft, json);
  tables.append(map, draft.finish({ keepUpdatedAt: true }));
  return id;
}

interface FoundFile {
  name: string;
  stamp: string;
  problem: string | null;
}

/** Imports the files that are new, or were unreadable and have changed. Lists the unreadable. */
export function pickUpFiles(tables: Tables, folder: string): UnreadableFile[] {
  const { database } = tables;
  const names = atPath(folder, () => readdirSync(folder)).filter((name) => name.endsWith(".json"));
  if (names.length === 0) return [];
  const rows = database.read(() =>
    database.sql<FoundFile>("SELECT name, stamp, problem FROM found_files").all(),
  );
  const known = new Map(rows.map((row) => [row.name, row]));
  return names.flatMap((name) => {
    const row = known.get(name);
    if (row && row.problem === null) return [];
    const file = join(folder, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return [];
    const stamp = `${stats.size} ${stats.ctimeMs}`;
    const reason = row?.stamp === stamp ? row.problem : pickUp(tables, file, name, stamp);
    return reason === null ? [] : { file, reason };
  });
}

function pickUp(tables: Tables, file: string, name: string, stamp: string): string | null {
  const { database } = tables;
  const remember = (mapId: string | null, problem: string | null): void => {
    database.sql("REPLACE INTO found_files VALUES (?, ?, ?, ?)").run(name, stamp, mapId, problem);
  };
  try {
    const json = readMindmapFile(file);
    database.write(() => {
      const id = readId(readObject(json as MapHeader, "A mindmap file").id, "id");
      if (database.sql("SELECT 1 FROM found_files WHERE name = ? AND problem ISNULL").get(name))
        return;
      // If the map is there already, this file is someone's copy of it, and not ours to remove.
      remember(tables.find(id) ? null : insertDocument(tables, json), null);
    });
    return null;
  } catch (error) {
    if (!isHindbrainError(error)) throw error;
    // If the fault is the store's and not the file's, this write fails too and says so.
    const problem = error.message.replace(`${file} is `, "");
    database.write(() => remember(null, problem));
    return problem;
  }
}

/** Removes the file that a map was imported from, unless it has since come to hold something else. */
export function removeFilesOf(tables: Tables, folder: string, id: string): void {
  const files = tables.database
    .sql<string>("DELETE FROM found_files WHERE map_id = ? RETURNING name")
    .pluck()
    .all(id)
    .map((name) => join(folder, name));
  for (const file of files) if (holdsMap(file, id)) atPath(folder, () => rmSync(file));
}

function holdsMap(file: string, id: string): boolean {
  try {
    const json = Object(readMindmapFile(file));
    return json.id === id && json.nodes?.root !== undefined;
  } catch (error) {
    if (isHindbrainError(error)) return false;
    throw error;
  }
}

/** The damaged file, if any, that would have held the map with this id. */
export function damagedFileOf(
  tables: Tables,
  folder: string,
  id: string,
): UnreadableFile | undefined {
  return pickUpFiles(tables, folder).find(({ file }) => file === join(folder, `${id}.json`));
}
