// A project's id changes when two are linked, and it was once a path. Its records follow.
import { renameSync } from "node:fs";
import { basename, join } from "node:path";
import { ensurePrivateFolder } from "@x/store";
import { backupFolder, backupsOf } from "./backups.ts";
import type { Ledger } from "./ledger.ts";

/** The ids that hold anything. It hops along the index, so its cost follows their number. */
export function storedIds({ database }: Ledger): string[] {
  const query = `WITH RECURSIVE ids(id) AS (
      SELECT min(project) FROM log
      UNION ALL SELECT (SELECT min(project) FROM log WHERE project > ids.id) FROM ids WHERE ids.id NOTNULL)
    SELECT id FROM ids WHERE id NOTNULL`;
  return database.read(() => database.sql<string>(query).pluck().all());
}

/** Gives `id` the records and the backups of its former ids. */
export function takeOver(
  ledger: Ledger,
  folder: string,
  id: string,
  formerIds: readonly string[],
): void {
  const holds = ledger.database.sql("SELECT 1 FROM log WHERE project = ?");
  for (const former of formerIds) {
    if (!ledger.read(() => holds.get(former)) && backupsOf(folder, former).length === 0) continue;
    ledger.write(() => {
      if (holds.get(former)) ledger.merge(former, id);
      for (const path of backupsOf(folder, former)) {
        ensurePrivateFolder(backupFolder(folder, id));
        renameSync(path, join(backupFolder(folder, id), basename(path)));
      }
    });
  }
}
