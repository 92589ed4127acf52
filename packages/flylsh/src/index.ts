export { codeTag } from "./code/features.ts";
export { isCodePath, isSourcePath } from "./code/source-files.ts";
export { FlyIndex, type NearestOptions, type Neighbour } from "./fly/fly-index.ts";
export { CELLS, flyTag, type Tag, tagOverlap, type WeightedFeature, WINNERS } from "./fly/tag.ts";
export { LIMITS } from "./limits.ts";
export type { Alarm } from "./reflex/alarm.ts";
export type { Excerpt } from "./reflex/hunks.ts";
export { type FilePair, type FixJudgement, judgeFix, type NotAFix } from "./reflex/judge.ts";
export { Reflex } from "./reflex/reflex.ts";
