import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Run } from "@x/test-runs";
import { glanceAt } from "@x/test-runs/glance";
import { findProject, type Project, realPath } from "@x/workspace/project";
import type { EventOf } from "../events.ts";
import type { EntryData } from "../log/entries.ts";
import type { SessionLog } from "../log/session-log.ts";
import type { Recorder } from "./record.ts";

/** A hook starts some time after its command has ended, so the command began that much earlier. */
const HOOK_DELAY_MS = 500;
const MAX_PATHS = 200;
const MAX_KEPT_COMMAND = 1000;

export async function readCommand(
  event: EventOf<"before-command" | "command">,
  project: Project,
): Promise<Recorder> {
  const folder = realPath(event.folder).replaceAll("\\", "/");
  const glance = glanceAt(event.command, folder);
  const { effect, isOnlyGit } = glance;
  const known = { effect, isOnlyGit, paths: glance.paths.slice(0, MAX_PATHS) };
  const placing = { project, eventId: event.id };
  if (event.kind === "before-command") {
    const isKept = glance.mayRun && event.callId && event.command.length <= MAX_KEPT_COMMAND;
    const line = isKept
      ? { command: (await import("@x/secrets/redact")).redact(event.command), folder }
      : undefined;
    const { command } = event;
    const runs = glance.mayRun
      ? (await import("@x/test-runs")).readRuns({ command, output: "" })
      : [];
    const isCheck = runs.some(({ kind }) => kind !== "script") || undefined;
    return (log) => ({
      ...event,
      glance,
      seq: log.append("before-command", { ...known, line, isCheck }, placing).seq,
    });
  }

  const found = glance.mayRun || event.isTest ? await runsOf(event, folder) : [];
  const namesAll = glance.paths.length <= MAX_PATHS ? glance.namesAll : undefined;
  const isCheck = found.some(({ run }) => run.kind !== "script") || undefined;
  return (log) => {
    const { seq } = log.append(
      "command",
      { ...known, namesAll, changesSetup: glance.changesSetup, ...startOf(event, log), isCheck },
      placing,
    );
    const runs = found.map(({ run, project }) => ({
      ...log.append("run", { ...run, commandSeq: seq }, { project }),
      project,
    }));
    return { ...event, glance, runs, seq };
  };
}

async function runsOf(
  event: EventOf<"command">,
  folder: string,
): Promise<{ run: Run; project: Project }[]> {
  const { readRuns } = await import("@x/test-runs");
  const {
    command,
    output,
    exitCode,
    durationMs,
    isTest,
    isCut: cut,
    wasInterrupted: interrupted,
  } = event;
  return readRuns({ command, output, exitCode, durationMs, isTest, cut, interrupted, folder }).map(
    (run) => {
      const place = placeOf(run.folder, folder);
      return {
        run: { ...run, folder: place ?? run.folder },
        project: findProject(place ?? folder),
      };
    },
  );
}

/** Where a run really was. Undefined if the line moved somewhere that we cannot follow. */
function placeOf(typed: string, start: string): string | undefined {
  const target = typed.replace(/^(?:~|\$HOME)(?=\/|$)/, homedir);
  if (/[$`*]/.test(target)) return undefined;
  // Some clients report the folder that the shell has moved to, where the move no longer fits.
  if (!existsSync(target)) return target.startsWith(`${start}/`) ? start : undefined;
  const climbedOut =
    start.startsWith(target) && !findProject(target).root && findProject(start).root;
  return climbedOut ? start : realPath(resolve(target)).replaceAll("\\", "/");
}

function startOf(
  { callId, durationMs }: EventOf<"command">,
  log: SessionLog,
): Pick<EntryData["command"], "startedAt" | "durationMs" | "isStartGuessed"> {
  const { at } = log.writer;
  const previous = log.latest();
  const announced = callId
    ? log.announcementOf(callId)
    : log.last("before-command", {
        ofThisAgent: true,
        after: log.last("command", { ofThisAgent: true })?.seq,
      });
  // The client may have waited for a person's permission after it announced the command.
  const hasWaited =
    announced && durationMs !== undefined && announced.at < at - durationMs - HOOK_DELAY_MS;
  if (announced && !(hasWaited && callId)) return { startedAt: announced.at };
  if (durationMs === undefined)
    return { startedAt: previous?.at ?? at - HOOK_DELAY_MS, isStartGuessed: true };
  const began = at - durationMs;
  const startedAt = Math.min(began, Math.max(previous?.at ?? 0, began - HOOK_DELAY_MS));
  return { startedAt, durationMs };
}
