import type { ProjectMemory } from "@x/flylsh/node";
import type { Project } from "@x/workspace/project";
import { Visit } from "../hooks/visit.ts";
import type { Activity } from "../storage/hook-store.ts";

const RECENT = 10;

export interface Lately {
  counts: { lessons: number; warnings: number; loops: number };
  /** Newest first. `lesson` is what the lesson says now. */
  recent: (Omit<Activity, "at"> & { at: string; lesson?: string })[];
}

/** What the hooks have done in a project. A store that will not open is the store check's to report. */
export async function readLately(project: Project): Promise<Lately> {
  const visit = new Visit({ agent: "status", session: "status" }, () => {});
  const all =
    (await visit.attempt("reading activity", async () =>
      (await visit.memory()).activity(project.id),
    )) ?? [];
  const lessons = await visit.attempt("reading lessons", async () =>
    (await visit.lessons()).project(project),
  );
  const recent = await Promise.all(
    all.slice(0, RECENT).map(async ({ at, ...activity }) => ({
      at: new Date(at).toISOString(),
      ...activity,
      lesson:
        lessons && activity.lessonId ? await describeLesson(lessons, activity.lessonId) : undefined,
    })),
  );
  await visit.close();
  const count = (...kinds: Activity["kind"][]): number =>
    all.filter(({ kind }) => kinds.includes(kind)).length;
  return {
    counts: {
      lessons: count("lesson"),
      warnings: count("warning", "denial"),
      loops: count("loop"),
    },
    recent,
  };
}

function describeLesson(lessons: ProjectMemory, id: string): Promise<string> {
  return lessons.get(id).then(
    ({ state, error }) => (state === "active" ? error : `(${state})`),
    () => "(forgotten)",
  );
}
