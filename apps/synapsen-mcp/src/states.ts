import { statSync } from "node:fs";
import { type HomeostasisEngine, type Profile, profiles } from "@x/homeostasis";
import {
  CodingState,
  loadCodingProfile,
  loadProfile,
  openEngine,
  takesRuns,
} from "@x/homeostasis/node";
import { workingFolder } from "@x/server-kit/cli";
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
  readonly #flags: Flags;
  readonly #folder = readSettings(process.env).get("stateFolder");
  readonly #jitterSeed: number | undefined;
  readonly #open = new Map<string, { close(): void }>();

  constructor(flags: Flags, jitterSeed?: number) {
    const project = pathIfUsable(flags.project);
    this.#flags = { ...flags, project: project && existingFolder(project) };
    const name = flags.profile ?? DEFAULT_PROFILE;
    const own =
      name === DEFAULT_PROFILE ? undefined : ownProfilePath(this.#flags.project ?? workingFolder());
    const isOwn = own && (name === profiles.coding.name || expandHome(name) === own);
    this.profile = isOwn ? loadCodingProfile(own) : loadProfile(name);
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
        state,
        journal,
        folder: this.#folder,
        project,
        timeZone,
        jitterSeed: this.#jitterSeed,
      });
    });
  }

  /** The state that test runs feed, and the working tree's name. It is the chosen one if it can be. */
  coding(folder: string = workingFolder()): { state: CodingState; tree: string } {
    const place = this.#flags.project ?? folder;
    const project = findProject(place);
    const isChosen = takesRuns(this.profile);
    const { state, journal } = isChosen ? this.#flags : ({} as Flags);
    const own = ownProfilePath(place);
    const options = {
      profile: isChosen ? this.profile : own ? loadCodingProfile(own) : undefined,
      project,
      state,
      journal,
      folder: this.#folder,
      timeZone: this.#flags.timezone,
    };
    return {
      state: this.#kept(`coding ${project.id}`, () => new CodingState(options)),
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
  try {
    return work(states.engine());
  } finally {
    states.close();
  }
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
