// What `hindbrain install` and `uninstall` do to the settings.
import {
  foldersToCarry,
  type Part,
  readSettings,
  type Scope,
  type SettingChange,
} from "@x/store/settings";
import { CLIENTS, type ClientId } from "../clients/index.ts";
import type { Registration } from "../install/survey.ts";
import type { Machine } from "../machine.ts";

export interface PlannedSetting extends SettingChange {
  /** What it means, for people. */
  about: string;
}

const RECORDED = [
  "A session that changes a file gets a map, kept on this machine. It holds each prompt's first",
  "line, the diffs, and the checks that ran with their failing tests. Secrets are redacted, and",
  "ignored files are left out. To turn it off: hindbrain config record off",
].join("\n");

/** Every program that uses the stores. A project's config comes with a clone, so it has no say. */
export function partsOf(registrations: Registration[], env: Machine["env"]): Part[] {
  const parts = registrations
    .filter(({ scope }) => scope === "user")
    .flatMap(({ label, servers, hooks }): Part[] => [
      ...servers
        .filter(({ ours }) => ours)
        .map(({ name, env, args }) => ({ name: `${label}'s ${name}`, server: name, env, args })),
      ...(hooks ? [{ name: `${label}'s hooks`, env: {} }] : []),
    ]);
  return [...parts, { name: "this shell", env }];
}

export function planFolders(registrations: Registration[], machine: Machine): PlannedSetting[] {
  return foldersToCarry(partsOf(registrations, machine.env)).map((change) => ({
    ...change,
    about: "A variable names this folder, which hooks and servers will now both use.",
  }));
}

/** `block` is kept for each client and scope that was installed, as the hooks themselves are. */
export function planBlock(
  clients: ClientId[],
  block: boolean,
  project: Scope["project"],
  machine: Machine,
): PlannedSetting[] {
  const settings = readSettings(machine.env);
  return clients.flatMap((client) => {
    const { value, from } = settings.find("block", { client, project });
    const isSetHere = value && from === (project ? "project and client" : "client");
    if (isSetHere === block) return [];
    const about = block
      ? `${CLIENTS[client].label} is denied an edit that brings back a fixed bug.`
      : `${CLIENTS[client].label} had --block. Install with it to keep it.`;
    return { key: "block", value: block || undefined, client, project, about };
  });
}

/** Only where the person has not chosen yet. */
export function planRecord(project: Scope["project"], machine: Machine): PlannedSetting[] {
  const { from } = readSettings(machine.env).find("record", { project });
  return from === "default" ? [{ key: "record", value: true, project, about: RECORDED }] : [];
}
