import { existsSync } from "node:fs";
import { join } from "node:path";
import { expandHome } from "@x/store";
import { errorCode, isHindbrainError } from "@x/store/errors";
import { digest } from "@x/text/digest";
import { type EngineOptions, HomeostasisEngine } from "../engine/engine.ts";
import { unusableStore } from "../engine/keeper.ts";
import { usableModel } from "../model/dynamics.ts";
import { coding } from "../profile/coding.ts";
import { kira } from "../profile/kira.ts";
import type { AnyProfile } from "../profile/types.ts";
import type { StateStore } from "../storage/contracts.ts";
import { parseState } from "../storage/state-format.ts";
import { JsonStore, journalBeside } from "./json-store.ts";
import { SqliteJournal } from "./sqlite-journal.ts";
import { SqliteStore } from "./sqlite-store.ts";

const DEFAULT_FOLDER = "~/.config/synapsen";

export interface Place {
  /** A `.db`, `.sqlite` or `.sqlite3` file holds state and journal; any other is a JSON state. */
  state?: string;
  /** Default: in the state's SQLite file, or beside its JSON file. */
  journal?: string;
  /** Where states are kept when `state` is not given. Default: `~/.config/synapsen`. */
  folder?: string;
  /**
   * Any stable id of the project. The `coding` profile keeps a state for each. One that has no
   * state under its id carries on with that of a former id.
   */
  project?: string | { id: string; formerIds?: readonly string[] };
}

export type OpenOptions<Hormone extends string = string, Event extends string = string> = Place &
  Omit<EngineOptions<Hormone, Event>, "store" | "journal">;

/** An engine on its stored state. No file is created until the first write. */
export function openEngine<Hormone extends string = string, Event extends string = string>(
  options: OpenOptions<Hormone, Event> = {},
): HomeostasisEngine<Hormone, Event> {
  const { store, journal } = storageOf(options.profile ?? kira, options);
  const chosen = options.journal === undefined ? store.journal : journal;
  return new HomeostasisEngine({ ...options, store, journal: chosen });
}

/** The store, and a journal in SQLite, which the loop detector needs. */
export function storageOf(
  profile: AnyProfile,
  place: Place,
): { store: StateStore; journal: SqliteJournal } {
  const store = place.state === undefined ? defaultStore(profile, place) : chosenStore(place.state);
  const chosen = place.journal === undefined ? undefined : expandHome(place.journal);
  if (store instanceof SqliteStore && (chosen ?? store.path) === store.path) {
    return { store, journal: store.journal };
  }
  return {
    store,
    journal: new SqliteJournal(chosen ?? journalBeside(store.path, "db")),
  };
}

function chosenStore(path: string): StateStore {
  return /\.(db|sqlite3?)$/i.test(path) ? new SqliteStore(path) : new JsonStore(path);
}

function defaultStore(
  profile: AnyProfile,
  { folder = DEFAULT_FOLDER, project = "none" }: Place,
): StateStore {
  const { name } = profile;
  if (name === coding.name) return new SqliteStore(codingFile(folder, project));
  // Any name gets a file of its own, even where file names ignore case.
  const plain = name.toLowerCase().replace(/[^a-z0-9_-]/g, "-");
  const file = plain === name ? `${plain}.db` : `${plain}-${digest(name).slice(0, 8)}.db`;
  const original = new JsonStore(join(folder, "state.json"));
  return new SqliteStore(join(folder, file), {
    inherited: () => inheritedState(original, profile),
  });
}

function codingFile(folder: string, project: NonNullable<Place["project"]>): string {
  const { id, formerIds = [] } = typeof project === "string" ? { id: project } : project;
  const files = [id, ...formerIds].map((key) => join(folder, "coding", `${digest(key)}.db`));
  return files.find((file) => existsSync(expandHome(file))) ?? files[0]!;
}

/** What synapsen 0.1.0 left in its default file, if that is this profile's. The file is only read. */
function inheritedState(original: JsonStore, profile: AnyProfile): string | undefined {
  const source = original.load();
  if (source === undefined) return undefined;
  try {
    parseState(usableModel(profile), source, 0);
    return source;
  } catch (error) {
    if (errorCode(error) === "wrong_profile") return undefined;
    throw isHindbrainError(error) ? unusableStore(original, error) : error;
  }
}
