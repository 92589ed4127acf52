import { redact } from "@x/secrets/redact";
import {
  errorCode,
  errorMessage,
  HindbrainError,
  InputError,
  isHindbrainError,
} from "@x/store/errors";
import { parseJson } from "../input.ts";
import { type CheckedAction, labelOf } from "../model/actions.ts";
import { Dynamics, usableModel } from "../model/dynamics.ts";
import { MOOD_WINDOW_HOURS } from "../model/mood.ts";
import { initialState, levelsOf, readCopy, type State, writeCopy } from "../model/state.ts";
import { HOUR_MS, LATEST_MS } from "../model/time.ts";
import { Write } from "../model/write.ts";
import type { Profile } from "../profile/types.ts";
import type { Journal, StateStore } from "../storage/contracts.ts";
import {
  formatCheckpoint,
  formatState,
  parseState,
  type StoredState,
} from "../storage/state-format.ts";

/** What a chart calls the moment from which an edited profile holds. */
export const PROFILE_EDITED = "profile edited";

interface Parts {
  dynamics: Dynamics;
  store: StateStore | undefined;
  journal: Journal | undefined;
  /** When a state that is not stored yet begins. */
  openedAt: number;
  profileSince: number;
}

interface Loaded extends StoredState {
  source: string | undefined;
}

/**
 * Holds the state as of its last write, in step with the store. Only writes change it: a read moves
 * a copy forward, so how often one reads makes no difference.
 */
export class StateKeeper {
  readonly dynamics: Dynamics;
  readonly store: StateStore | undefined;
  readonly journal: Journal | undefined;
  readonly #openedAt: number;
  readonly #profileSince: number;
  readonly #profileJson: string;
  readonly #earlierDynamics = new Map<string, Dynamics>();
  #loaded: Loaded;
  #isLocked = false;

  constructor({ dynamics, store, journal, openedAt, profileSince }: Parts) {
    this.dynamics = dynamics;
    this.store = store;
    this.journal = journal;
    this.#openedAt = openedAt;
    this.#profileSince = profileSince;
    this.#profileJson = JSON.stringify(dynamics.model.profile);
    this.#loaded = this.#parse(undefined);
  }

  /** The state as the last write of any process, or a later edit of the profile, left it. Do not change it. */
  latest(): State {
    const source = this.store?.load();
    if (source !== this.#loaded.source) this.#loaded = this.#parse(source);
    return this.#loaded.state;
  }

  /** A copy of the state at `now`, or at the last write if the clock has stepped back before it. */
  read(now: number, withCauses: boolean): State {
    return this.advance(readCopy(this.dynamics.model, this.latest(), withCauses), now);
  }

  /** The dynamics of the profile that the state followed at `at`. */
  dynamicsAt(at: number): Dynamics {
    const { model, zone } = this.dynamics;
    const json = this.journal?.profileAt(at);
    if (json === undefined || json === this.#profileJson) return this.dynamics;
    if (!this.#earlierDynamics.has(json)) {
      const earlier = usableModel(parseJson(json) as Profile);
      // Two states may have been given one journal.
      const isOurs = earlier.profile.name === model.profile.name;
      this.#earlierDynamics.set(json, isOurs ? new Dynamics(earlier, zone) : this.dynamics);
    }
    return this.#earlierDynamics.get(json)!;
  }

  advance(state: State, until: number, dynamics = this.dynamics): State {
    const lastHour = Math.floor(Math.max(state.at, until) / HOUR_MS);
    const firstHour = Math.floor(state.at / HOUR_MS) - MOOD_WINDOW_HOURS;
    const moodHours =
      state.moodHour === lastHour ? undefined : this.journal?.moodHours(firstHour, lastHour);
    dynamics.advance(state, until, moodHours);
    return state;
  }

  /** Locks, catches up with other writers, applies and commits. Returns the state before and after. */
  write(actions: readonly CheckedAction[], clock: () => number): [before: State, after: State] {
    const { dynamics, store, journal } = this;
    const { model } = dynamics;
    const [before, loaded] = this.transaction((): [State, Loaded] => {
      const before = this.read(clock(), true);
      this.#noteProfile();
      const state = writeCopy(before);
      const write = new Write(dynamics, state, (kind, context, severity, repeats) => {
        const levels = levelsOf(model, state.values);
        journal?.add({ at: state.at, kind, context, severity, levels, repeats });
      });
      for (const action of actions) {
        const context = "context" in action && action.context ? redact(action.context) : "";
        write.apply({ ...action, context } as CheckedAction);
        this.#addCheckpoint(state, labelOf(action), context);
      }
      const { document } = this.#loaded;
      const source = store && formatState(dynamics, { state, document });
      if (source) store.save(source);
      return [before, { state, document, source }];
    });
    this.#loaded = loaded;
    return [before, loaded.state];
  }

  transaction<Result>(work: () => Result): Result {
    const { store, journal } = this;
    if (this.#isLocked) return work();
    const journalled = journal ? () => journal.transaction(work) : work;
    this.#isLocked = true;
    try {
      return store ? store.transaction(journalled) : journalled();
    } finally {
      this.#isLocked = false;
    }
  }

  /** An edit changes only the future: up to it, the state follows the profile of its last write. */
  #parseAtEdit(source: string): StoredState {
    const { model } = this.dynamics;
    const stored = parseState(model, source, this.#openedAt);
    const earlier = this.dynamicsAt(LATEST_MS);
    if (earlier === this.dynamics || this.#profileSince <= stored.state.at) return stored;
    const then = parseState(earlier.model, source, this.#openedAt);
    this.advance(then.state, this.#profileSince, earlier);
    const atEdit = parseState(model, formatState(earlier, then), this.#openedAt);
    atEdit.state.lastWriteAt = stored.state.lastWriteAt;
    return atEdit;
  }

  /** Lets a timeline compute each moment with the profile that held then. */
  #noteProfile(): void {
    const { journal } = this;
    if (!journal || journal.profileAt(LATEST_MS) === this.#profileJson) return;
    const { state } = this.#loaded;
    journal.addProfile(state.at, this.#profileJson);
    if (state.at > state.lastWriteAt) this.#addCheckpoint(state, PROFILE_EDITED, "");
  }

  #addCheckpoint(state: State, kind: string, context: string): void {
    const values = formatCheckpoint(this.dynamics.model, state);
    this.journal?.addCheckpoint({ at: state.at, write: state.writes, kind, context, values });
  }

  #parse(source: string | undefined): Loaded {
    const { model } = this.dynamics;
    if (source === undefined) {
      return {
        state: initialState(model, this.#openedAt, true),
        document: {},
        source,
      };
    }
    try {
      return { ...this.#parseAtEdit(source), source };
    } catch (error) {
      throw isHindbrainError(error) ? unusableStore(this.store!, error) : error;
    }
  }
}

export function unusableStore(
  { path, remedy }: Pick<StateStore, "path" | "remedy">,
  cause: unknown,
): HindbrainError {
  const code = errorCode(cause);
  const reason = errorMessage(cause).replace(/\.?$/, ".");
  const kept = "It was left as it is.";
  if (code === "wrong_profile") {
    const advice = "Use its profile, or another state file.";
    return new InputError(code, `Cannot use ${path}. ${reason} ${kept} ${advice}`, { cause });
  }
  if (code === "store_newer") {
    return new HindbrainError(code, `Cannot use ${path}. ${reason} ${kept} Upgrade to open it.`, {
      cause,
    });
  }
  const advice = remedy ?? "Restore it from a backup, or move it away to start afresh.";
  return new HindbrainError("store_damaged", `${path} is damaged. ${reason} ${kept} ${advice}`, {
    cause,
  });
}
