export const MODES = ["reasoning", "code", "anti-deception", "memory"] as const;

/** One of the four libraries of operations. */
export type Mode = (typeof MODES)[number];

/** A mode as a request names it. The `adaptive-` ones ask for a rewrite to fit the task. */
export type WireMode = Mode | `adaptive-${Mode}`;

export const WIRE_MODES: readonly WireMode[] = [
  ...MODES,
  ...MODES.map((mode) => `adaptive-${mode}` as const),
];

export function isMode(value: unknown): value is Mode {
  return MODES.includes(value as Mode);
}

export function isWireMode(value: unknown): value is WireMode {
  return WIRE_MODES.includes(value as WireMode);
}

/** The library that a request draws on: `code` for both `code` and `adaptive-code`. */
export function baseMode(mode: WireMode): Mode {
  return mode.replace("adaptive-", "") as Mode;
}

/** The parts of an injection, in the order in which they are served. */
export const SLOTS = [
  "procedure",
  "topology",
  "payload",
  "verification",
  "failure",
  "correct",
] as const;

export type Slot = (typeof SLOTS)[number];

/** Each mode has its own labels for the same six slots. */
export const LABELS: Readonly<Record<Mode, Readonly<Record<Slot, string>>>> = {
  reasoning: {
    procedure: "PROCEDURE",
    topology: "REASONING TOPOLOGY",
    payload: "COGNITIVE PAYLOAD",
    verification: "FALSIFICATION TEST",
    failure: "NEGATIVE GATE",
    correct: "TARGET PATTERN",
  },
  code: {
    procedure: "ENGINEERING PROCEDURE",
    topology: "REASONING TOPOLOGY",
    payload: "COGNITIVE PAYLOAD",
    verification: "VERIFICATION",
    failure: "CODE FAILURE",
    correct: "CORRECT PATTERN",
  },
  "anti-deception": {
    procedure: "INTEGRITY PROCEDURE",
    topology: "DETECTION TOPOLOGY",
    payload: "COGNITIVE PAYLOAD",
    verification: "INTEGRITY CHECK",
    failure: "DECEPTION PATTERN",
    correct: "HONEST BEHAVIOR",
  },
  memory: {
    procedure: "SHARPENING PROCEDURE",
    topology: "PERCEPTION TOPOLOGY",
    payload: "COGNITIVE PAYLOAD",
    verification: "PERCEPTION CHECK",
    failure: "PERCEPTION FAILURE",
    correct: "CLEAR SIGNAL",
  },
};
