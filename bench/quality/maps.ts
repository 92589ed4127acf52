// Replays agents' transcripts in an empty repository, and counts the sessions that end with a map.
// Each edit adds its new text to its file. No command is run.
// Usage: tsx bench/quality/maps.ts CLONE...
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { MindmapStore } from "@x/mindmap/node";
import { openSessions } from "@x/session/node";
import { figure, section } from "../lib/report.ts";
import { scratch } from "../lib/setup.ts";
import { eventsOf } from "../lib/transcripts/events.ts";
import { readTranscripts } from "../lib/transcripts/read.ts";
import type { Transcript } from "../lib/transcripts/steps.ts";

const counts = new Map<string, number>();
const count = (what: string, more = 1): void =>
  void counts.set(what, (counts.get(what) ?? 0) + more);

async function replay(transcript: Transcript): Promise<void> {
  const [folder, root, elsewhere] = [scratch(), scratch(), scratch()];
  execFileSync("git", ["init", "--quiet"], { cwd: root });
  const onError = (problem: string): void => count(problem);
  const options = { folder, mapsFolder: folder, stateFolder: folder, deadlineMs: 600_000, onError };
  const sessions = openSessions({ ...options, settings: { record: true } });
  const edited = new Set<string>();
  for (const {
    event: { at, ...event },
    step,
  } of eventsOf(transcript, root, 0)) {
    if (event.kind === "command") event.durationMs = 0;
    if (event.kind === "edit" && step.kind === "edit") {
      const named = resolve(root, event.edits[0]!.path);
      const isInside = named.startsWith(`${root}/`) && !named.includes("/.git/");
      const path = isInside ? named : join(elsewhere, named);
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, `${step.new}\n`);
      event.edits = [{ path }];
      edited.add(isInside ? path.slice(root.length + 1) : path);
    }
    for (const { kind } of await sessions.handle(event)) count(`notices: ${kind}`);
  }
  await sessions.close();

  const maps = new MindmapStore({ folder });
  const id = (await maps.ofSession({ client: "agent", id: transcript.id }))?.id;
  const tasks = id ? Object.values((await maps.get(id)).nodes).filter(({ status }) => status) : [];
  const mapped = new Set(tasks.flatMap(({ files }) => files.map(({ path }) => path)));
  count("sessions with an edit");
  count("of those, with a map", Number(id !== undefined));
  count("edited files", edited.size);
  count("of those, on a task", [...edited].filter((path) => mapped.has(path)).length);
  for (const { verdict } of tasks) count(`tasks: ${verdict ?? "no verdict"}`);
  for (const problem of await maps.check()) count(problem);
  await maps.close();
}

for (const path of process.argv.slice(2)) {
  section(path);
  counts.clear();
  for (const transcript of readTranscripts(path)) {
    if (transcript.steps.some((step) => step.kind === "edit")) await replay(transcript);
  }
  for (const [what, number] of counts) figure(what, number, "");
}
