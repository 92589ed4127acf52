import { basename } from "node:path";
import { processContext } from "@x/clients/commands";
import { lastActive, type MapRow } from "@x/mindmap";
import { colors, note, print, table, withProgress, workingFolder } from "@x/server-kit/cli";
import { plural, safeLine } from "@x/text";
import { sizeText, storeSizes } from "../status/sizes.ts";
import { openMaps } from "../storage/faculties.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const MAPS_SHOWN = 20;

interface Flags {
  olderThan: number;
  project?: boolean;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

/** Lists the maps that have been left alone, and removes them once the user has agreed. */
export async function prune(flags: Flags): Promise<void> {
  const before = new Date(Date.now() - flags.olderThan * DAY_MS);
  const store = await openMaps();
  try {
    const { rows } = await store.list({
      includeMembers: true,
      workspacePath: flags.project ? workingFolder() : undefined,
    });
    const old = rows.filter((row) => lastActive(row) < before.toISOString());
    const ids = old.map(({ id }) => id);
    const period = plural(flags.olderThan, "day");
    if (old.length > 0 && !flags.json) {
      note(
        `${plural(old.length, "map")} of ${rows.length} with nothing new for ${period}:\n${listed(old)}`,
      );
    }

    const question = `Erase ${plural(old.length, "map")}, with diffs and history? This cannot be undone.`;
    const isAgreed =
      old.length > 0 &&
      !flags.dryRun &&
      (flags.yes || (await processContext().confirm?.(question, false)));
    const bytes = storeSizes().maps;
    const removed = isAgreed
      ? await withProgress("Removing maps", () => store.prune(ids, before))
      : [];
    const freedBytes = isAgreed ? Math.max(0, bytes - storeSizes().maps) : 0;
    const maps = old.map((row) => ({ id: row.id, title: row.title, lastActive: lastActive(row) }));
    print(flags, { maps, removed, freedBytes }, () => {
      if (old.length === 0) return `No map has been left alone for ${period}.`;
      if (flags.dryRun) return "This was a dry run: nothing was removed.";
      if (!isAgreed) return "Nothing was removed. To remove these, run it again with --yes.";
      return `Removed ${plural(removed.length, "map")}, and freed ${sizeText(freedBytes)}.`;
    });
  } finally {
    await store.close();
  }
}

function listed(rows: MapRow[]): string {
  const lines = table(
    rows
      .slice(0, MAPS_SHOWN)
      .map((row) => [
        row.id,
        lastActive(row).slice(0, 10),
        safeLine(basename(row.repoPath ?? row.workspacePath ?? "-"), 24),
        safeLine(row.title, 70),
      ]),
  );
  const more = rows.length - MAPS_SHOWN;
  return more > 0 ? `${lines}\n${colors.dim(`and ${more} older; --json lists all`)}` : lines;
}
