export { findProject } from "@x/workspace/project";
export type { FollowOptions } from "./follow.ts";
export type { Joined, MemberRow } from "./shared-logs.ts";
export { type Backlog, openTeam, type Synced, type Team, type TeamOptions } from "./team.ts";
