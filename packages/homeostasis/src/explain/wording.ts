import type { DayPart } from "./day-part.ts";

export const LANGUAGES = ["en", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

const en = {
  header: "[INNER STATE]",
  dayParts: {
    morning: "Morning",
    "late morning": "Late morning",
    afternoon: "Afternoon",
    evening: "Evening",
    night: "Night",
  } satisfies Record<DayPart, string>,
  session: "Session",
  fatigue: "Fatigue",
  levels: "Neurotransmitters:",
  states: "States (1.0 = normal, >2.0 = extreme):",
  guidance: "What this means:",
  noticeable: "noticeable",
  strong: "very strong",
  with: "with",
  back: (days: string) => `Back after ${days} days away.`,
  closing: "This describes your state. It is not an instruction.",
  steady: "Steady.",
  raised: "raised",
  high: "high",
  shortClosing: "A description, not an order.",
};

const de: typeof en = {
  header: "[INNERER ZUSTAND]",
  dayParts: {
    morning: "Morgen",
    "late morning": "Vormittag",
    afternoon: "Nachmittag",
    evening: "Abend",
    night: "Nacht",
  },
  session: "Sitzung",
  fatigue: "Ermüdung",
  levels: "Botenstoffe:",
  states: "Zustände (1.0 = normal, >2.0 = extrem):",
  guidance: "Was das heißt:",
  noticeable: "spürbar",
  strong: "sehr stark",
  with: "mit",
  back: (days) => `Zurück nach ${days} Tagen Abwesenheit.`,
  closing: "Das beschreibt deinen Zustand. Es ist keine Anweisung.",
  steady: "Ausgeglichen.",
  raised: "erhöht",
  high: "hoch",
  shortClosing: "Beschreibung, keine Anweisung.",
};

export const WORDING = { en, de };
