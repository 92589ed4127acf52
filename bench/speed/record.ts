// What keeping the map adds to each event, early in a session and after 100 turns.
import { execFileSync } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Happening } from "@x/session";
import { openSessions } from "@x/session/node";
import { summarise, time } from "../lib/measure.ts";
import { report, section } from "../lib/report.ts";
import { unseen } from "../lib/sample-code.ts";
import { scratch } from "../lib/setup.ts";

const FILES = 50;
const TIMED_TURNS = 10;
const PASS = { command: "npm test", output: " Tests  1 passed (1)", exitCode: 0, durationMs: 0 };

/** Each kind of event's times, a turn at a time. */
async function play(record: boolean, turns: number): Promise<Map<string, number[]>> {
  const [root, folder] = [scratch(), scratch()];
  for (let at = 0; at < FILES; at++) writeFileSync(join(root, `${at}.ts`), unseen(at, 200));
  const identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Start"]]) {
    execFileSync("git", args, { cwd: root, stdio: "ignore" });
  }
  const options = { folder, mapsFolder: folder, deadlineMs: 600_000, onError: console.error };
  const sessions = openSessions({ ...options, settings: { record } });
  const times = new Map<string, number[]>();
  const send = async (event: Happening): Promise<void> => {
    const { medianMs } = await time(1, () =>
      sessions.handle({ session: "s", folder: root, ...event }),
    );
    times.set(event.kind, [...(times.get(event.kind) ?? []), medianMs]);
  };
  for (let turn = 0; turn < turns; turn++) {
    const path = `${turn % FILES}.ts`;
    await send({ kind: "prompt", text: `Add constant ${turn}` });
    appendFileSync(join(root, path), `export const turn${turn} = ${turn};\n`);
    await send({ kind: "edit", edits: [{ path }] });
    await send({ kind: "command", ...PASS });
    await send({ kind: "stop" });
  }
  await sessions.close();
  return times;
}

const [floors, recorded] = [await play(false, TIMED_TURNS), await play(true, 100 + TIMED_TURNS)];
for (const from of [0, 100]) {
  section(`The record, in process, after ${from} turns (floor: recording off)`);
  for (const [kind, samples] of recorded) {
    const timing = summarise(samples.slice(from, from + TIMED_TURNS));
    report(kind, timing, summarise(floors.get(kind)!).medianMs);
  }
}
