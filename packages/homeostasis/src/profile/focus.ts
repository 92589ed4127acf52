import { withDefaults } from "./defaults.ts";

/** The numbers are those of synapsen 0.1.0. */
export const focus = /* @__PURE__ */ withDefaults({
  name: "focus",
  description: "Drive and strain, with no bond, for an agent that works office hours.",
  hormones: {
    drive: {
      baseline: 55,
      decay: 0.45,
      ceiling: 150,
      baseline_ceiling: 90,
      label: "will to keep going",
    },
    strain: {
      baseline: 12,
      decay: 0.65,
      ceiling: 150,
      baseline_ceiling: 70,
      label: "pressure from setbacks",
    },
  },
  couplings: [{ source: "strain", target: "drive", gain: -5, threshold: 40, per: 30 }],
  states: [
    {
      name: "CLEAR",
      weights: { drive: 0.9, strain: -0.5 },
      valence: "positive",
      description: "fit for careful work",
    },
    {
      name: "TENSE",
      weights: { strain: 1 },
      valence: "negative",
      description: "under pressure, brief",
    },
    {
      name: "EXHAUSTED",
      weights: { _adenosine: 0.7 },
      invert: { drive: 0.5 },
      valence: "negative",
      description: "running low, wary of big changes",
    },
  ],
  adenosine_per_minute: 0.5,
  adenosine_ceiling: 150,
  rest_hours: [22, 8],
  adenosine_clear_hours: 2,
  adenosine_threshold: 70,
  fatigue_gain: 0.06,
  fatigue_targets: { drive: 1 },
  jitter: 2,
  events: {
    task_success: { drive: 10, strain: -4, severity: 1.5 },
    task_failure: { drive: -5, strain: 12, severity: -2 },
    blocked: { strain: 18, drive: -8, severity: -3 },
    unblocked: { strain: -15, drive: 12, severity: 3 },
    review_passed: { drive: 8, strain: -6, severity: 2 },
    review_failed: { strain: 10, drive: -4, severity: -2 },
    context_switch: { strain: 5, drive: -3, severity: -0.5 },
    session_end: { strain: -8, severity: 1 },
  },
  translations: {
    de: {
      drive: "Antrieb",
      strain: "Anspannung",
      CLEAR: "KLAR",
      "fit for careful work": "bereit für sorgfältige Arbeit",
      TENSE: "ANGESPANNT",
      "under pressure, brief": "unter Druck, kurz angebunden",
      EXHAUSTED: "ERSCHÖPFT",
      "running low, wary of big changes": "ausgelaugt, scheut große Änderungen",
    },
  },
});
