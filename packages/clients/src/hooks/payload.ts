// What the descriptors use to pick payloads apart. A payload may hold anything, so nothing throws.
import { posix, win32 } from "node:path";
import type { CommandFinished, PlanItem } from "@x/session";
import type { Fields, Found } from "../clients/descriptor.ts";
import { LEAN_SERVER, SERVER_NAMES } from "../shipped.ts";

export type { Fields };

export const OTHER: Found = { kind: "other" };

export function fields(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

export function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function number(value: unknown): number | undefined {
  return typeof value === "number" ? value : undefined;
}

/** `undefined` for anything but JSON. */
export function parsed(json: unknown): unknown {
  try {
    return JSON.parse(text(json));
  } catch {
    return undefined;
  }
}

/** The last line of a transcript that holds every one of `words`, parsed. */
export function lastEntry(transcript: string | undefined, ...words: string[]): Fields {
  const lines = transcript?.split("\n");
  return fields(parsed(lines?.findLast((line) => words.every((word) => line.includes(word)))));
}

const WINDOWS_PATH = /^(?:[A-Za-z]:[\\/]|\\\\)/;

/** Resolves by the rules of the system that the paths come from, and never by our own folder. */
export function resolvePath(folder: string, path: string): string {
  const rules = WINDOWS_PATH.test(folder) || WINDOWS_PATH.test(path) ? win32 : posix;
  if (path === "") return folder;
  return rules.isAbsolute(path) ? rules.normalize(path) : rules.join(folder, path);
}

/** A command that is about to run. It may yet be refused, so nothing is said with it. */
export function announced(command: unknown): Found {
  return { kind: "before-command", command: text(command), isHeard: false };
}

export function finished(
  command: unknown,
  result: Omit<CommandFinished, "kind" | "command">,
): Found {
  return text(command) === "" ? OTHER : { kind: "command", command: text(command), ...result };
}

export function joinOutput(...streams: unknown[]): string {
  return streams.map(text).filter(Boolean).join("\n");
}

/** A prompt, unless it is our own reason for going on, which some clients send as one. */
export function prompted(prompt: string): Found {
  return prompt === "" || prompt.startsWith("Hindbrain") ? OTHER : { kind: "prompt", text: prompt };
}

/** Matches the names of our own tools, given what a client puts around the server's name. */
export function ownTools(before: string, after: string): string {
  return `${before}(?:${[LEAN_SERVER, ...SERVER_NAMES].join("|")})${after}(.+)`;
}

/** The call of one of our tools, if `tool` matches a pattern from `ownTools`. */
export function readOwnTool(pattern: string, tool: string, input: unknown, result: unknown): Found {
  const name = new RegExp(`^${pattern}$`).exec(tool)?.[1];
  if (!name) return OTHER;
  const blocks = list(fields(result).content ?? result).map((block) => fields(block).text);
  return { kind: "tool", name, input: fields(input), result: joinOutput(result, ...blocks) };
}

const STATUSES = new Map<unknown, PlanItem["status"]>([
  ["pending", "planned"],
  ["in_progress", "in_progress"],
  ["completed", "completed"],
  ["blocked", "blocked"],
  ["cancelled", "removed"],
  ["deleted", "removed"],
]);

export function planStatus(status: unknown): PlanItem["status"] {
  return STATUSES.get(status);
}

/** A client's whole task list, whose entries have their titles under `titleKey`. */
export function wholePlan(entries: unknown, titleKey: string): Found {
  if (!Array.isArray(entries)) return OTHER;
  const items = entries.map(fields).map((entry) => ({
    id: text(entry.id) || undefined,
    title: text(entry[titleKey]),
    status: planStatus(entry.status),
  }));
  return { kind: "plan", items, isWhole: true };
}
