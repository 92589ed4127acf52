export { findProject } from "@x/workspace/project";
export type { FollowOptions } from "./follow.ts";
export type { MemberRow } from "./shared-logs.ts";
export { openTeam, type Standing, type Synced, type Team, type TeamOptions } from "./team.ts";
