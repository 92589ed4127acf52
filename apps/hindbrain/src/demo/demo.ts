import { processContext } from "@x/clients/commands";
import { colors, print } from "@x/server-kit/cli";
import { ownScript } from "../commands/servers.ts";
import { Stage } from "./stage.ts";
import { type Narrator, tellStory } from "./story.ts";

interface Scene {
  title: string;
  lines: { source: string; text: string }[];
}

export async function demo(flags: { json?: boolean; open?: boolean }): Promise<void> {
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
      scenes.at(-1)!.lines.push({ source: "story", text });
      show(text.replace(/^/gm, "   "));
    },
    quote(hearer, text) {
      const source = `to ${hearer}`;
      scenes.at(-1)!.lines.push({ source, text });
      const lines = text.split("\n").filter(Boolean).flatMap(wrap);
      show(
        lines
          .map(
            (line, at) => `   ${colors.cyan(`${(at === 0 ? source : "").padStart(8)} │`)} ${line}`,
          )
          .join("\n"),
      );
    },
  };

  show(
    "A scripted agent works in a scratch repository, and calls no tool of ours. The rest is real.",
  );
  const stage = new Stage();
  await tellStory(stage, narrator);
  print(flags, { scenes }, whatNext);

  const ask = (): unknown => processContext().confirm?.("Open the review of this work?", false);
  if (flags.open || (!flags.json && (await ask()))) {
    // Ctrl+C is for the viewer; we stay to remove the scratch folder.
    process.on("SIGINT", () => {});
    stage.openViewer();
  }
}

function wrap(line: string): string[] {
  const width = Math.max(40, (process.stdout.columns || 100) - 15);
  return (line.match(new RegExp(`.{1,${width}}(?: |$)|\\S+ ?`, "g")) ?? []).map((part) =>
    part.trimEnd(),
  );
}

function whatNext(): string {
  // From a checkout, there is no `hindbrain` on PATH.
  const command = process.argv[1]!.endsWith("cli.js") ? `node "${ownScript()}"` : "hindbrain";
  return `
${colors.bold("See this work's review in your browser")}
   ${command} demo --open

${colors.bold("Connect your own agent")}
   ${command} install
   It finds your MCP clients, shows what it would change, and asks first.`;
}
