import { withDefaults } from "./defaults.ts";

/** The numbers are those of synapsen 0.1.0. */
export const pad = /* @__PURE__ */ withDefaults({
  name: "pad",
  description: "Pleasure, arousal and dominance: the standard model from psychology.",
  hormones: {
    pleasure: {
      baseline: 50,
      decay: 0.35,
      ceiling: 100,
      baseline_ceiling: 75,
      label: "how good things feel",
    },
    arousal: {
      baseline: 50,
      decay: 0.6,
      ceiling: 100,
      baseline_ceiling: 75,
      label: "how stirred up",
    },
    dominance: {
      baseline: 50,
      decay: 0.2,
      ceiling: 100,
      baseline_ceiling: 75,
      label: "sense of being in charge",
    },
  },
  states: [
    {
      name: "JOYFUL",
      weights: { pleasure: 0.6, arousal: 0.4 },
      valence: "positive",
      description: "glad and lively",
    },
    {
      name: "SERENE",
      weights: { pleasure: 0.7, dominance: 0.3 },
      invert: { arousal: 0.4 },
      valence: "positive",
      description: "content and quiet",
    },
    {
      name: "ANXIOUS",
      weights: { arousal: 0.6 },
      invert: { pleasure: 0.5, dominance: 0.4 },
      valence: "negative",
      description: "uneasy, not in control",
    },
    {
      name: "GLUM",
      invert: { pleasure: 0.6, arousal: 0.2, dominance: 0.2 },
      valence: "negative",
      description: "glum and flat",
    },
  ],
  adenosine_per_minute: 0,
  adenosine_ceiling: 0,
  jitter: 0,
  events: {
    reward: { pleasure: 15, arousal: 8, dominance: 5, severity: 2 },
    punishment: { pleasure: -15, arousal: 10, dominance: -8, severity: -2.5 },
    threat: { arousal: 20, pleasure: -8, dominance: -12, severity: -3 },
    mastery: { dominance: 15, pleasure: 8, severity: 2 },
    loss: { pleasure: -12, arousal: -8, dominance: -5, severity: -2.5 },
    calm: { arousal: -12, pleasure: 4, severity: 1 },
  },
  translations: {
    de: {
      pleasure: "Freude",
      arousal: "Erregung",
      dominance: "Dominanz",
      JOYFUL: "FREUDIG",
      "glad and lively": "froh und lebhaft",
      SERENE: "GELASSEN",
      "content and quiet": "zufrieden und still",
      ANXIOUS: "ÄNGSTLICH",
      "uneasy, not in control": "unruhig, ohne Kontrolle",
      GLUM: "VERDROSSEN",
      "glum and flat": "missmutig und matt",
    },
  },
});
