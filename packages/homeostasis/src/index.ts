export { type CheckReport, check, formatCheck, unknownKeyFindings } from "./doctor/check.ts";
export type { Finding } from "./doctor/finding.ts";
export { type EngineOptions, HomeostasisEngine, type Injection } from "./engine/engine.ts";
export type { Snapshot } from "./engine/snapshot.ts";
export type { Timeline } from "./engine/timeline.ts";
export {
  type Breakdown,
  type BreakdownRow,
  levelBreakdown,
  stateBreakdown,
} from "./explain/breakdown.ts";
export type {
  Explanation,
  LevelCause,
  LevelExplanation,
  StateExplanation,
} from "./explain/explanation.ts";
export { BANDS, isNormal, type PromptOptions, PromptRenderer } from "./explain/prompt.ts";
export { formatWhy } from "./explain/why.ts";
export { LANGUAGES, type Language } from "./explain/wording.ts";
export { LIMITS } from "./limits.ts";
export {
  LoopDetector,
  type Observation,
  type RunContext,
  type RunEvent,
} from "./loops/detector.ts";
export type { Loop } from "./loops/evidence.ts";
export type { Pattern } from "./loops/patterns.ts";
export type { TestRun } from "./loops/track.ts";
export type { Action } from "./model/actions.ts";
export { bondEvents } from "./model/bond-events.ts";
export {
  type Equilibrium,
  type EquilibriumOptions,
  equilibrium,
  type ImpulseResponse,
  impulseResponse,
} from "./model/equilibrium.ts";
export { hasFatigue } from "./model/model.ts";
export type { Reading } from "./model/readings.ts";
export { profiles } from "./profile/bundled.ts";
export { findByName, translate } from "./profile/names.ts";
export { defineProfile } from "./profile/schema.ts";
export type { Coupling, DerivedState, HormoneSpec, Profile, ProfileSpec } from "./profile/types.ts";
export { runScenario, type Scenario } from "./simulation/scenario.ts";
export { ROUTINES, type Routine, type SimulateOptions, simulate } from "./simulation/simulate.ts";
export type { Sample, Simulation } from "./simulation/simulation.ts";
export { formatSvg } from "./simulation/svg.ts";
export { formatCsv, formatPlot, formatSparklines } from "./simulation/text-charts.ts";
export type { History, JournalEntry, Mark, StateStore } from "./storage/contracts.ts";
