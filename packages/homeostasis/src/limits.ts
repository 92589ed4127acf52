/** Input past a limit is refused before any work is done. */
export const LIMITS = {
  hormones: 64,
  states: 128,
  /** Couplings, events or circadian windows in one profile. */
  profileEntries: 512,
  nameLength: 64,
  /** Labels, descriptions and notes in a profile, and an event's context. */
  textLength: 2000,
  /** The size of any number in a profile. */
  magnitude: 1e6,
  /** A level's decay plus its couplings' slopes, per hour. The work of integrating grows with it. */
  ratePerHour: 1000,
  intensity: 10,
  injectAmount: 1e9,
  severity: 100,
  days: 3660,
  actions: 200_000,
  samples: 200_000,
  /** Samples times the figures in each. */
  sampledFigures: 5_000_000,
  /** Integration steps times hormones, in one simulation. */
  simulationWork: 20_000_000,
  /** The marks of one timeline. It keeps the last ones. */
  marks: 300,
  /** How long the values after each write are kept. Journal rows are kept for good. */
  checkpointDays: 90,
  profileBytes: 2 ** 20,
  scenarioBytes: 32 * 2 ** 20,
  /** A journal in a JSON file keeps this many rows. */
  jsonJournalRows: 5000,
  journalBytes: 64 * 2 ** 20,
  stateBytes: 16 * 2 ** 20,
} as const;
