// Replays agents' transcripts through @x/session, and prints each loop notice with the steps before
// it, to be labelled. Transcripts have no files, so what changed is known from their events alone.
// Usage: tsx bench/quality/loops.ts CLONE...
import { openSessions } from "@x/session/node";
import { clip, estimateTokens, oneLine } from "@x/text";
import { figure, section } from "../lib/report.ts";
import { scratch } from "../lib/setup.ts";
import { eventsOf } from "../lib/transcripts/events.ts";
import { readTranscripts } from "../lib/transcripts/read.ts";
import type { Step } from "../lib/transcripts/steps.ts";

const STEPS_SHOWN = 14;

function describe(step: Step): string {
  if (step.kind === "edit") return `edit ${step.path}: ${clip(oneLine(step.new), 80)}`;
  if (step.kind !== "shell") return step.kind;
  return `$ ${clip(oneLine(step.command), 110)} => ${step.exitCode} …${oneLine(step.output).slice(-110)}`;
}

for (const path of process.argv.slice(2)) {
  const transcripts = readTranscripts(path);
  const notices: string[] = [];
  section(path);
  for (const transcript of transcripts) {
    const [folder, root] = [scratch(), scratch()];
    const sessions = openSessions({
      folder,
      stateFolder: folder,
      deadlineMs: 600_000,
      onError: console.error,
    });
    const replay = eventsOf(transcript, root, Date.now());
    for (const [index, { event }] of replay.entries()) {
      for (const { kind, text } of await sessions.handle(event)) {
        if (kind !== "loop") continue;
        notices.push(text);
        const steps = replay.slice(Math.max(0, index + 1 - STEPS_SHOWN), index + 1);
        console.log(
          [
            `${transcript.id}, step ${index}: ${text}`,
            ...steps.map(({ step }) => describe(step)),
          ].join("\n  "),
        );
      }
    }
    await sessions.close();
  }
  figure("sessions", transcripts.length, "");
  figure("loop notices", notices.length, "");
  figure("the longest", Math.max(0, ...notices.map(estimateTokens)), "tokens");
}
