import type { ReflexStore } from "@x/flylsh/node";
import { readSettings } from "@x/store/settings";
import type { Project } from "@x/workspace/project";

/** The options that every command, and the server, takes. */
export type Flags = {
  project?: string;
  global?: boolean;
  allProjects?: boolean;
  json?: boolean;
};

export function wantsCautions(project: Project): boolean {
  return readSettings(process.env).get("cautions", { project });
}

/** Loads the library only now, so that the server lists its tools without it. */
export async function openStore(
  folder = readSettings(process.env).get("lessonsFolder"),
): Promise<ReflexStore> {
  const { openReflexStore } = await import("@x/flylsh/node");
  return openReflexStore({ folder });
}
