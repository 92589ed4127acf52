// The three faculties' stores, found as their servers find them. An edit needs the first two; the
// state loads only when asked for.

import { openReflexStore, type ReflexStore } from "@x/flylsh/node";
import type { CodingState } from "@x/homeostasis/node";
import { MindmapStore } from "@x/mindmap/node";
import { readSettings } from "@x/store/settings";
import type { Project } from "@x/workspace/project";

export async function openLessons(): Promise<ReflexStore> {
  return openReflexStore({ folder: readSettings(process.env).get("lessonsFolder") });
}

export async function openMaps(): Promise<MindmapStore> {
  return new MindmapStore({ folder: readSettings(process.env).get("mapsFolder") });
}

export async function openState(project: Project): Promise<CodingState> {
  const { CodingState } = await import("@x/homeostasis/node");
  return new CodingState({
    project,
    folder: readSettings(process.env).get("stateFolder"),
  });
}
