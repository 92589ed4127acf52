import { statSync } from "node:fs";
import { type HomeostasisEngine, type Profile, profiles, unknownKeyFindings } from "@x/homeostasis";
import {
  CodingState,
  loadCodingProfile,
  loadProfile,
  openEngine,
  profileSavedAt,
  readProfileSource,
  takesRuns,
} from "@x/homeostasis/node";
import { note, workingFolder } from "@x/server-kit/cli";
import { expandHome } from "@x/store";
import { InputError } from "@x/store/errors";
import { pathIfUsable } from "@x/store/files";
import { readSettings } from "@x/store/settings";
import { findProject } from "@x/workspace/project";
import { DEFAULT_PROFILE, type Flags } from "./flags.ts";

export type Engine = HomeostasisEngine<string, string>;

/** The states that the flags select, each opened on first use. */
export class States {
  readonly profile: Profile;
  /** The name or the file that it came from. */
  readonly profileSource: string;
  readonly #profileSince: number | undefined;
  readonly #flags: Flags;
  readonly #folder = readSettings(process.env).get("stateFolder");
  readonly #jitterSeed: number | undefined;
  readonly #open = new Map<string, { close(): void }>();

  constructor(flags: Flags, jitterSeed?: number) {
    const project = pathIfUsable(flags.project);
    this.#flags = { ...flags, project: project && existingFolder(project) };
    const { name, isOwnCoding } = chosenProfile(flags);
    this.profileSource = name;
    this.profile = isOwnCoding ? loadCodingProfile(name) : loadProfile(name);
    this.#profileSince = profileSavedAt(name);
    this.#jitterSeed = jitterSeed;
  }

  /** Whether `engine` needs to know where the agent works. */
  get isPerProject(): boolean {
    return this.profile.name === profiles.coding.name;
  }

  /** The chosen profile's state. */
  engine(folder: string = workingFolder()): Engine {
    const { state, journal, timezone: timeZone } = this.#flags;
    const { profile } = this;
    const place = this.isPerProject ? (this.#flags.project ?? folder) : "";
    const project = place ? findProject(place) : undefined;
    return this.#kept(`engine ${project?.id}`, () => {
      return openEngine({
        profile,
        profileSince: this.#profileSince,
        state,
        journal,
        folder: this.#folder,
        project,
        timeZone,
        jitterSeed: this.#jitterSeed,
      });
    });
  }

  /** The state that test runs feed, and the working tree's name. It is the chosen state if its profile takes runs. */
  coding(folder: string = workingFolder()): { state: CodingState; tree: string } {
    const place = this.#flags.project ?? folder;
    const project = findProject(place);
    const isChosen = takesRuns(this.profile);
    const { state, journal } = isChosen ? this.#flags : ({} as Flags);
    const own = isChosen ? undefined : ownProfilePath(place);
    const profileSince = own ? profileSavedAt(own) : this.#profileSince;
    const options = {
      profile: isChosen ? this.profile : own ? loadCodingProfile(own) : undefined,
      profileSince,
      project,
      state,
      journal,
      folder: this.#folder,
      timeZone: this.#flags.timezone,
    };
    return {
      state: this.#kept(`coding ${project.id} ${profileSince}`, () => new CodingState(options)),
      tree: project.root ?? place,
    };
  }

  close(): void {
    for (const state of this.#open.values()) state.close();
    this.#open.clear();
  }

  #kept<State extends { close(): void }>(key: string, open: () => State): State {
    if (!this.#open.has(key)) this.#open.set(key, open());
    return this.#open.get(key) as State;
  }
}

/** For a command: opens the chosen state, uses it and closes it. */
export function withEngine<Result>(
  flags: Flags & { jitter?: number },
  work: (engine: Engine) => Result,
): Result {
  const states = new States(flags, flags.jitter);
  for (const notice of profileNotices(states.profileSource)) note(`note: ${notice}`);
  try {
    return work(states.engine());
  } finally {
    states.close();
  }
}

/** A misspelt key is ignored, which would otherwise look as if the edit had no effect. */
export function profileNotices(nameOrPath: string): string[] {
  if (profileSavedAt(nameOrPath) === undefined) return [];
  return unknownKeyFindings(readProfileSource(nameOrPath))
    .slice(0, 3)
    .map(({ place, message, hint }) => `${place}: ${message} ${hint}`);
}

/** The name or file that `--profile` selects. The settings may put a file in the place of `coding`. */
export function chosenProfile(flags: Flags): { name: string; isOwnCoding: boolean } {
  const name = flags.profile ?? DEFAULT_PROFILE;
  const folder = expandHome(pathIfUsable(flags.project) ?? workingFolder());
  const own = name === DEFAULT_PROFILE ? undefined : ownProfilePath(folder);
  const isOwnCoding =
    own !== undefined && (name === profiles.coding.name || expandHome(name) === own);
  return { name: isOwnCoding ? own : name, isOwnCoding };
}

/** The file that the settings name in place of the bundled `coding` profile. */
function ownProfilePath(folder: string): string | undefined {
  return readSettings(process.env).get("codingProfile", { project: findProject(folder) });
}

function existingFolder(path: string): string {
  const folder = expandHome(path);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new InputError("no_folder", `There is no folder ${folder}.`);
}
