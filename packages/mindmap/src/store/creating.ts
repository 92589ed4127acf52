import { existsSync } from "node:fs";
import type { Actor } from "../document.ts";
import { create } from "../operations/create.ts";
import { randomId } from "../operations/draft.ts";
import type { NewMindmap } from "../operations/types.ts";
import { placeOf, readWorkspacePath } from "./place.ts";
import { bindSession, mapIdOfSession } from "./sessions.ts";
import type { Saved, Tables } from "./tables.ts";

export interface CreateOptions {
  projectFolder?: string;
  actor?: Actor;
}

/** `needsBaseline` if a map was made, and its workspace is in a repository. */
export function createMap(
  tables: Tables,
  input: NewMindmap,
  { projectFolder, actor }: CreateOptions,
): { outcome: Saved; needsBaseline: boolean } {
  const workspacePath = input.workspacePath ? readWorkspacePath(input.workspacePath) : undefined;
  const path = workspacePath ?? projectFolder;
  const place = path ? placeOf(path) : {};
  const repoPath = workspacePath && place.repoPath;
  const mindmapId = randomId("mm_", 8);
  const outcome = tables.database.write(() => {
    const existing = input.session && mapIdOfSession(tables, input.session);
    if (existing) return tables.unchanged(tables.open(existing));
    const folder = workspacePath ? place.folder : (place.root ?? place.folder);
    const map = tables.start(mindmapId, { ...place, folder });
    const draft = tables.draft(map, actor);
    create(draft, { ...input, id: mindmapId, workspacePath, repoPath });
    if (input.session) bindSession(tables, map);
    return tables.append(map, draft.finish());
  });
  if (outcome.entry && workspacePath && !repoPath) {
    const lack = existsSync(workspacePath) ? "is not a git repository" : "does not exist yet";
    outcome.warnings.push(`The workspace ${lack}, so tasks get no diffs.`);
  }
  return { outcome, needsBaseline: Boolean(outcome.entry && repoPath) };
}
