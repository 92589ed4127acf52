import { InputError } from "@x/store/errors";
import { structureFindings } from "../doctor/structure.ts";
import { readProfile } from "../profile/schema.ts";
import type { AnyProfile } from "../profile/types.ts";
import { Integrator } from "./integrator.ts";
import { buildModel, type Model } from "./model.ts";
import { MOOD_WINDOW_HOURS, type MoodHour, moodAt } from "./mood.ts";
import type { State } from "./state.ts";
import { HOUR_MS, hourOfDay, type Zone } from "./time.ts";

/** Throws if the profile is malformed. One that is merely badly tuned runs, and the doctor reports it. */
export function usableModel(input: AnyProfile): Model {
  const profile = readProfile(input);
  const flaw = structureFindings(profile).find(({ level }) => level === "error");
  if (!flaw) return buildModel(profile);
  throw new InputError(
    "invalid_profile",
    `Profile ${profile.name} cannot run. ${flaw.place}: ${flaw.message} ${flaw.hint}`,
  );
}

/** A model in a time zone: what happens to a state while nothing happens. */
export class Dynamics {
  readonly model: Model;
  readonly zone: Zone;
  readonly #integrator: Integrator;

  constructor(model: Model, zone: Zone) {
    this.model = model;
    this.zone = zone;
    this.#integrator = new Integrator(model);
  }

  /**
   * Moves `state` forward to `until`, and never back. `moodHours` are the journal's, in order;
   * with no journal, the mood stays as it is.
   */
  advance(state: State, until: number, moodHours: readonly MoodHour[] | undefined): void {
    const { followsClock, followsMood, convergenceHours } = this.model;
    // The levels depend only on the end of a long idle time, so its start moves just drift and bond.
    const skipUntil = Math.floor(until / HOUR_MS - convergenceHours) * HOUR_MS;
    if (skipUntil > state.at) {
      this.#integrator.runSlowPart(state, (skipUntil - state.at) / HOUR_MS);
      state.at = skipUntil;
    }
    const lastMoodChange = (moodHours?.at(-1)?.hour ?? 0) + MOOD_WINDOW_HOURS + 1;
    for (;;) {
      const utcHour = Math.floor(state.at / HOUR_MS);
      if (moodHours && state.moodHour !== utcHour) {
        state.mood = moodAt(moodHours, utcHour);
        state.moodHour = utcHour;
      }
      if (state.at >= until) return;

      let end = until;
      let localHour = 0;
      const moodCanChange = followsMood && (utcHour < lastMoodChange || state.mood !== 0);
      if (followsClock || moodCanChange) end = Math.min(end, (utcHour + 1) * HOUR_MS);
      if (followsClock) {
        // In some zones the local hour turns between two UTC hours.
        const offset = this.zone.offsetMs(state.at);
        localHour = hourOfDay(state.at + offset);
        end = Math.min(end, (Math.floor((state.at + offset) / HOUR_MS) + 1) * HOUR_MS - offset);
      }
      this.#integrator.run(state, (end - state.at) / HOUR_MS, localHour);
      state.at = end;
    }
  }
}
