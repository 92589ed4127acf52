import { withDefaults } from "./defaults.ts";

/**
 * Driven by test runs. A first failure is ordinary work and hardly registers; only failing the
 * same way again builds strain, and only a detected loop builds `circling`. Nothing here reads the
 * hour of day, so the state is the same in every time zone.
 */
export const coding = /* @__PURE__ */ withDefaults({
  name: "coding",
  description: "Driven by test runs, and tired by work instead of the clock. Kept per project.",
  hormones: {
    momentum: { baseline: 40, decay: 0.7, ceiling: 120, label: "recent progress" },
    strain: { baseline: 10, decay: 1.2, ceiling: 150, label: "pressure from setbacks" },
    circling: { baseline: 5, decay: 0.7, ceiling: 150, label: "evidence of a loop" },
  },
  couplings: [{ source: "strain", target: "momentum", gain: -8, threshold: 50, per: 50 }],
  states: [
    {
      name: "FLOW",
      weights: { momentum: 0.7, strain: -0.3, circling: -0.5 },
      valence: "positive",
      description: "steady progress",
    },
    {
      name: "STUCK",
      weights: { circling: 1 },
      valence: "negative",
      description: "the same failures return",
    },
    {
      name: "STRAINED",
      weights: { strain: 1 },
      valence: "negative",
      description: "many setbacks",
    },
    {
      name: "TIRED",
      weights: { _adenosine: 0.7 },
      valence: "negative",
      description: "long run of work",
    },
  ],
  adenosine_ceiling: 180,
  adenosine_threshold: 80,
  adenosine_clear_hours: 3,
  fatigue_gain: 0.1,
  fatigue_targets: { momentum: 1 },
  fatigue_per_event: {
    tests_passed: 0.5,
    tests_failed: 1,
    failed_again: 1.5,
    progress: 1,
    stuck: 2,
    tests_fixed: 1,
    unstuck: 1,
    task_success: 1,
    task_failure: 1.5,
    blocked: 1,
  },
  jitter: 0,
  events: {
    tests_passed: { momentum: 1, strain: -2, severity: 0.5 },
    tests_failed: { strain: 3, severity: -0.5 },
    failed_again: { momentum: -4, strain: 9, severity: -1.5 },
    progress: { momentum: 6, strain: -5, circling: -60, severity: 1 },
    stuck: { momentum: -8, strain: 14, circling: 80, severity: -3 },
    tests_fixed: { momentum: 9, strain: -10, severity: 1.5 },
    // Larger than any level can be, so that a pass always ends a loop.
    unstuck: { momentum: 25, strain: -100, circling: -150, severity: 3 },
    task_success: { momentum: 12, strain: -8, severity: 1.5 },
    task_failure: { momentum: -6, strain: 14, severity: -2 },
    blocked: { momentum: -8, strain: 18, severity: -3 },
    session_end: { strain: -10, severity: 1 },
  },
  prompt: "bands",
  translations: {
    de: {
      momentum: "Schwung",
      strain: "Anspannung",
      circling: "Kreisen",
      FLOW: "FLUSS",
      STUCK: "FESTGEFAHREN",
      STRAINED: "BELASTET",
      TIRED: "MÜDE",
      "steady progress": "es geht voran",
      "the same failures return": "dieselben Fehler",
      "many setbacks": "Rückschläge",
      "long run of work": "viel gearbeitet",
    },
  },
});
