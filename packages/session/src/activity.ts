import { existsSync } from "node:fs";
import { join } from "node:path";
import { expandHome } from "@x/store/files";
import type { Project } from "@x/workspace/project";
import type { NoticeRecord } from "./events.ts";
import { DEFAULT_FOLDER, LOG_FILE, LogStore } from "./log/log-store.ts";

export interface Activity {
  /** What was said in the project in the last 30 days, newest first. */
  notices: (NoticeRecord & { at: number })[];
  /** When each client last sent an event, in any project. */
  lastHeard: Map<string, number>;
  /** What is wrong with the log's file; empty when it is sound. */
  damage: string[];
}

/** Reads the log in `folder`. Where there is none, it makes none. */
export function readActivity(project: Project, folder: string = DEFAULT_FOLDER): Activity {
  const place = expandHome(folder);
  if (!existsSync(join(place, LOG_FILE))) return { notices: [], lastHeard: new Map(), damage: [] };
  const store = new LogStore(place);
  try {
    store.expire(Date.now());
    const ids = JSON.stringify([project.id, ...project.formerIds]);
    const where =
      "kind = 'notice' AND project IN (SELECT value FROM json_each(?)) ORDER BY at DESC, seq DESC";
    const notices = store.select<"notice">(where, ids).map(({ at, data }) => ({ at, ...data }));
    return { notices, lastHeard: store.lastHeard(), damage: store.database.check() };
  } finally {
    store.database.close();
  }
}
