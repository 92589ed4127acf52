import { spawnSync } from "node:child_process";
import { processContext } from "@x/clients/commands";
import { colors, print } from "@x/server-kit/cli";
import { ownScript, serverScript } from "../commands/servers.ts";
import { Stage } from "./stage.ts";
import { type Narrator, tellStory } from "./story.ts";

interface Scene {
  title: string;
  lines: { source: string; text: string }[];
}

export async function demo(flags: { json?: boolean }): Promise<void> {
  const scenes: Scene[] = [];
  const show = (text: string): void => {
    if (!flags.json) console.log(text);
  };
  const narrator: Narrator = {
    scene(title) {
      scenes.push({ title, lines: [] });
      show(colors.bold(`\n${scenes.length}. ${title}`));
    },
    act(text) {
      scenes.at(-1)!.lines.push({ source: "agent", text });
      show(text.replace(/^/gm, "   "));
    },
    quote(source, text) {
      scenes.at(-1)!.lines.push({ source, text });
      const lines = text.split("\n").filter(Boolean).flatMap(wrap);
      show(
        lines
          .map(
            (line, at) => `   ${colors.cyan(`${(at === 0 ? source : "").padStart(7)} │`)} ${line}`,
          )
          .join("\n"),
      );
    },
  };

  show(
    "A scripted agent works in a scratch repository. The four servers, the hooks and the tests are real.",
  );
  const stage = new Stage();
  await tellStory(stage, narrator).finally(() => stage.close());
  print(flags, { scenes }, howToConnect);

  if (!flags.json && (await processContext().confirm?.("Open this map in the viewer?", false))) {
    // Ctrl+C is for the viewer; we stay to remove the scratch folder.
    process.on("SIGINT", () => {});
    const args = [serverScript("synapse"), "viewer", "--open"];
    spawnSync(process.execPath, args, {
      cwd: stage.root,
      env: { ...process.env, SYNAPSE_DATA_DIR: stage.maps },
      stdio: "inherit",
    });
  }
}

function wrap(line: string): string[] {
  const width = Math.max(40, (process.stdout.columns || 100) - 14);
  return (line.match(new RegExp(`.{1,${width}}(?: |$)|\\S+ ?`, "g")) ?? []).map((part) =>
    part.trimEnd(),
  );
}

function howToConnect(): string {
  // From a checkout, there is no `hindbrain` on PATH.
  const command = process.argv[1]!.endsWith("cli.js") ? `node "${ownScript()}"` : "hindbrain";
  return `
${colors.bold("Connect your own agent")}
   ${command} install
   It finds your MCP clients, shows what it would change, and asks first.`;
}
