import type { ProjectMemory } from "@x/flylsh/node";
import { type Activity, readActivity } from "@x/session/node";
import type { Project } from "@x/workspace/project";
import { openLessons } from "../storage/faculties.ts";
import { dataPath } from "../storage/folder.ts";

const RECENT = 10;

interface Said {
  at: string;
  kind: "lesson" | "warning" | "denial" | "caution" | "loop";
  /** A file, or a loop's evidence. */
  subject: string;
  lessonId?: string;
  /** What the lesson says now. */
  lesson?: string;
}

export interface Lately {
  counts: { lessons: number; warnings: number; loops: number };
  /** Newest first. */
  recent: Said[];
}

/** What the hooks have done in a project. A store that will not open is the store check's to report. */
export async function readLately(project: Project): Promise<Lately> {
  const read = async (): Promise<Activity> => readActivity(project, dataPath());
  const all = (await read().catch(() => undefined))?.notices.flatMap(saidOf) ?? [];
  const recent = all.slice(0, RECENT);
  if (recent.some(({ lessonId }) => lessonId)) {
    const store = await openLessons().catch(() => undefined);
    for (const said of recent)
      said.lesson =
        store && said.lessonId && (await describeLesson(store.project(project), said.lessonId));
    await store?.close();
  }
  const count = (...kinds: Said["kind"][]): number =>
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

/** When each client last sent an event. */
export function lastHeard(project: Project): Activity["lastHeard"] | undefined {
  try {
    return readActivity(project, dataPath()).lastHeard;
  } catch {
    return undefined;
  }
}

function saidOf({ at, kind, effect, subject = "", ids }: Activity["notices"][number]): Said[] {
  const said = { at: new Date(at).toISOString(), subject };
  if (kind === "loop" || kind === "caution") return [{ ...said, kind }];
  if (kind === "lesson") return [{ ...said, kind, lessonId: ids?.[0] }];
  if (kind !== "alarm") return [];
  return [{ ...said, kind: effect === "deny" ? "denial" : "warning", lessonId: ids?.[0] }];
}

function describeLesson(lessons: ProjectMemory, id: string): Promise<string> {
  return lessons.get(id).then(
    ({ state, error }) => (state === "active" ? error : `(${state})`),
    () => "(forgotten)",
  );
}
