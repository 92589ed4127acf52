// Seeded scripts of two agents, a person and git in one tree: does each change end on the right map?
// Usage: tsx bench/quality/authors.ts [FIRST_SEED] [SCRIPTS]. A single script is printed.
import { MindmapStore } from "@x/mindmap/node";
import { openSessions } from "@x/session/node";
import { playSharedTree } from "../../packages/session/src/fixtures/shared-tree.ts";
import { figure, section } from "../lib/report.ts";
import { scratch } from "../lib/setup.ts";

const [first = 1000, scripts = 20] = process.argv.slice(2).map(Number);

const CLIENTS = [
  { title: "Edits and commands are announced", announces: ["edits", "commands"], staysOpen: false },
  {
    title: "The same, to a process that stays open",
    announces: ["edits", "commands"],
    staysOpen: true,
  },
  { title: "Commands are known only by their duration", announces: ["edits"], staysOpen: false },
] as const;

for (const { title, announces, staysOpen } of CLIENTS) {
  section(title);
  const total = { changes: 0, unsure: 0, wrong: 0, missed: 0 };
  for (let seed = first; seed < first + scripts; seed++) {
    const folder = scratch();
    const options = { folder, mapsFolder: folder, deadlineMs: 600_000, onError: console.error };
    const sessions = openSessions({ ...options, staysOpen, settings: { record: true } });
    const maps = new MindmapStore({ folder });
    const score = await playSharedTree({
      root: scratch(),
      sessions,
      maps,
      seed,
      steps: 40,
      announces,
    });
    await Promise.all([sessions.close(), maps.close()]);
    const { changes, unsure, wrong, missed, script } = score;
    total.changes += changes;
    total.unsure += unsure.length;
    total.wrong += wrong.length;
    total.missed += missed.length;
    const faults = [
      ...wrong,
      ...missed.map((change) => `missed ${change}`),
      ...unsure.map((change) => `unsure ${change}`),
    ];
    if (faults.length > 0) console.log(`Seed ${seed}: ${faults.join(", ")}`);
    if (scripts === 1) console.log(script.join("\n"));
  }
  figure("changes", total.changes, "");
  figure("given to the wrong author", total.wrong, "");
  figure("an agent's, and not on its map", total.missed, "");
  figure("left unsure", (100 * total.unsure) / total.changes, "%");
}
