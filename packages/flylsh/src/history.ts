// What git's history knows with no store and no learning.
export { type Caution, type CautionOptions, findCautions } from "./cautions/cautions.ts";
export { editsSince } from "./cautions/proposed.ts";
export { fixesIn, type StandingFix, type WhyOptions } from "./cautions/why.ts";
export type { BaseOptions, FileEdit } from "./history/repository.ts";
export { type LikelyOptions, type LikelyTest, likelyTests } from "./likely-tests/rank.ts";
