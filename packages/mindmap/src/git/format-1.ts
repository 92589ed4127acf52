// A baseline of format 1 holds its files' texts itself, and knows them by a digest of its own.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dirtyFiles, type FileState, listOf, type Snapshot, stateOfText } from "@x/workspace";
import type { Baseline } from "./baseline.ts";
import type { Workspace } from "./workspace.ts";

interface OldState {
  id: string;
  text?: string;
  binary?: true;
}

export function upgraded(baseline: Baseline, workspace: Workspace, now: Snapshot): Baseline {
  if (baseline.latest) return baseline;
  const { root, texts } = workspace;
  const current = dirtyFiles(now, texts);
  const stateOf = (path: string, old: OldState): FileState => {
    const state = current.get(path);
    if (state && isStill(join(root, path), old, state)) return state;
    const mode = state?.mode ?? "100644";
    if (old.text !== undefined) return stateOfText(path, old.text, mode, texts);
    return { id: old.id, mode, unread: old.binary ? "binary" : "large" };
  };
  const upgrade = ({ head, dirty }: Snapshot): Snapshot => {
    const files = new Map(dirty.map(([path, old]) => [path, old && stateOf(path, old)]));
    return { head, at: 0, stashes: now.stashes, merged: now.merged, ...listOf(files, texts) };
  };
  const { base, earlier } = baseline;
  return { ...baseline, base: upgrade(base), earlier: earlier && upgrade(earlier) };
}

function isStill(file: string, old: OldState, state: FileState): boolean {
  if (old.id.includes("@")) return old.id.endsWith(`@${state.mtimeMs}`);
  if (state.unread === "large" || state.mode === "120000") return false;
  const bytes = readFileSync(file);
  const content = old.binary ? bytes : new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
  return createHash("sha256").update(content).digest("base64url").startsWith(old.id);
}
