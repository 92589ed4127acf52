import { note, workingFolder } from "@x/server-kit/cli";
import { readSettings } from "@x/store/settings";
import { terminalSafe } from "@x/text";
import { findProject } from "@x/workspace/project";
import { runServerCommand } from "./servers.ts";

interface Flags {
  port?: number;
  browser: boolean;
  json?: boolean;
}

/** Starts the map's viewer, after saying why new work would not appear in it. */
export async function open({ port, browser, json }: Flags): Promise<void> {
  const project = findProject(workingFolder(), { remember: false });
  const { value: isRecorded, from } = readSettings(process.env).find("record", { project });
  if (!project.root) {
    note(terminalSafe(`${workingFolder()} is not in a git repository. Run this in your project.`));
  } else if (!isRecorded) {
    const scope = from === "project" ? " --project" : "";
    const how = from === "default" ? "install" : `config record on${scope}`;
    note(`Recording is off, so the agent's work is not kept. To start: hindbrain ${how}`);
  }
  const flags = [browser && "--open", port !== undefined && `--port=${port}`, json && "--json"];
  await runServerCommand("synapse", [
    "viewer",
    "--here",
    ...flags.filter((flag) => flag !== false && flag !== undefined),
  ]);
}
