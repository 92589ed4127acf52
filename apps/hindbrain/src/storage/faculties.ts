// The three faculties' stores, found as their servers find them. Each loads only when asked for.
import type { ReflexStore } from "@x/flylsh/node";
import type { CodingState } from "@x/homeostasis/node";
import type { MindmapStore } from "@x/mindmap/node";
import type { Project } from "@x/workspace/project";

export async function openLessons(): Promise<ReflexStore> {
  const { openReflexStore } = await import("@x/flylsh/node");
  return openReflexStore({ folder: process.env.CALYX_STORAGE_DIR });
}

export async function openMaps(): Promise<MindmapStore> {
  const { MindmapStore } = await import("@x/mindmap/node");
  return new MindmapStore({ folder: process.env.SYNAPSE_DATA_DIR });
}

export async function openState(project: Project): Promise<CodingState> {
  const { CodingState } = await import("@x/homeostasis/node");
  return new CodingState({ project: project.id });
}
