// Every command and its flags. Each loads its own code only when it is run.
import { HOOK_CLIENTS } from "@x/clients/hooks";
import { SERVER_NAMES } from "@x/clients/shipped";
import { commaList, integerBetween, parsePort, runProgram, setTypedName } from "@x/server-kit/cli";
import type { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { runServerCommand } from "./commands/servers.ts";

/** Commands of ours that a server's own command line answers, and that server. */
const ANSWERED_BY = new Map([
  ["report", "synapse"],
  ["lessons", "calyx"],
  ["dismiss", "calyx"],
  ["check", "calyx"],
  ["share", "calyx"],
]);

export async function runHindbrain(): Promise<void> {
  const words = process.argv.slice(2);
  const [first = "", ...rest] =
    words[0] === "help" && words[1] ? [...words.slice(1), "--help"] : words;
  // Handed over unparsed, so that flags such as --help and --json reach the server's own parser.
  const server = SERVER_NAMES.includes(first) ? first : ANSWERED_BY.get(first);
  if (server) {
    setTypedName(`hindbrain ${server}`);
    return runServerCommand(server, server === first ? rest : [first, ...rest]);
  }
  if (words[0] === "run") {
    // Flags after the command's name are its own: `run pytest -v` does not ask for our version.
    const name = rest.findIndex(
      (word, at) => word === "--" || (!word.startsWith("-") && rest[at - 1] !== "--agent"),
    );
    if (name >= 0 && rest[name] !== "--") process.argv.splice(3 + name, 0, "--");
  }
  await runProgram({
    name: "hindbrain",
    version: manifest.version,
    description: manifest.description,
    examples: [
      ["hindbrain install", "connect your agent, and then work as usual"],
      ["hindbrain open", "review what it changed, and what it ran"],
      ["hindbrain run -- npm test", "learn from a test run, with no hooks"],
    ],
    commands(program) {
      addSetup(program.commandsGroup("Set up:"));
      addReview(program.commandsGroup("Review the agent's work:"));
      addFixes(program.commandsGroup("Guard past fixes:"));
      addSharing(program.commandsGroup("Share:"));
      addOthers(program.commandsGroup("Run by your client:"));
      program.commandsGroup("Each part's own commands:");
      for (const [name, part] of Object.entries(PARTS)) {
        program.command(`${name} [args...]`).description(`${part}: the same as ${name}-mcp`);
      }
    },
  });
}

const PARTS = {
  calyx: "the reflex",
  synapse: "the map",
  synapsen: "the state",
  harness: "the method",
};

function addSetup(program: Command): void {
  program
    .command("demo")
    .description("watch a scripted agent at work, in a scratch folder")
    .option("--open", "then open the review of its work")
    .action(async (_flags, command: Command) =>
      (await import("./demo/demo.ts")).demo(command.optsWithGlobals()),
    );

  const setupCommand = (name: "install" | "uninstall", description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument("[clients...]", "the same as --client")
      .option("--client <id>", "only this client, such as claude-code (repeatable)", commaList)
      .option("--only <servers>", `only these full servers: ${SERVER_NAMES.join(",")}`, commaList)
      .option("--scope <scope>", "user (default) or project")
      .option("--no-hooks", "leave the hook settings as they are")
      .option("--dry-run", "show the changes, and make none")
      .option("-y, --yes", "do not ask")
      .action(async (named: string[], _flags, command: Command) => {
        const flags = command.optsWithGlobals();
        const client = named.length > 0 ? [...named, ...(flags.client ?? [])] : flags.client;
        await (await import("./commands/install.ts"))[name]({ ...flags, client });
      });
  setupCommand("install", "add the hooks, a server and a skill to your coding clients")
    .option("--tools <which>", "lean (default): one small server; all: the four full servers")
    .option("--command-hooks", "run every hook as a command, and none in the server")
    .option("--block", "deny an edit that brings back a fixed bug")
    .option("--force", "replace another program's entry of the same name")
    .option("--learn", "learn this repository's past fixes now, and not in the background");
  setupCommand("uninstall", "remove what install added, and keep your data");

  program
    .command("status")
    .description("check that all works, and show what the hooks have done lately")
    .action(async () => (await import("./status/status.ts")).status(program.opts()));

  program
    .command("config")
    .description("show or change the settings")
    .argument("[setting]", "its name; without one, all are shown")
    .argument("[value]", "its new value: on, off, a number or a path")
    .option("--project", "change it for this project only")
    .option("--client <id>", "for this client only, such as claude-code")
    .option("--unset", "remove the value")
    .action(async (name, value, _flags, command: Command) =>
      (await import("./commands/config.ts")).config(name, value, command.optsWithGlobals()),
    );

  const projects = () => import("./commands/project.ts");
  const project = program
    .command("project")
    .description("show which project this is, and which clones share its lessons")
    .allowExcessArguments()
    .action(async () => {
      if (project.args[0]) project.error(`error: unknown command '${project.args[0]}'`);
      await (await projects()).show(program.opts());
    });
  project
    .command("list")
    .description("list every project, also those whose folder has gone")
    .action(async () => (await projects()).list(program.opts()));
  project
    .command("link <other>")
    .description("make one project of this one and another, named by folder or id; for good")
    .action(async (other) => (await projects()).link(other, program.opts()));
  project
    .command("split")
    .description("make this clone a project of its own")
    .action(async () => (await projects()).split(program.opts()));
  for (const command of project.commands) command.allowExcessArguments(false);
  project.showHelpAfterError();
}

function addReview(program: Command): void {
  program
    .command("open")
    .description("open this project's latest work in your browser")
    .option("--port <number>", "must be free (default: 4040 or the next)", parsePort)
    .option("--no-browser", "only print the address")
    .action(async (_flags, command: Command) =>
      (await import("./commands/open.ts")).open(command.optsWithGlobals()),
    );

  program.command("report").description("describe this branch's work, for a pull request");

  program
    .command("tests")
    .description("list the test files that likely cover the uncommitted change, likeliest first")
    .option("--diff <rev>", "the change since a revision, or a range such as main...HEAD")
    .option("--limit <n>", "how many at most", integerBetween(1, 1000), 10)
    .action(async (_flags, command: Command) =>
      (await import("./commands/tests.ts")).tests(command.optsWithGlobals()),
    );

  program
    .command("prune")
    .description("remove old maps, with their diffs and history")
    .option("--older-than <days>", "left alone for this long", integerBetween(0, 36_500), 90)
    .option("--project", "only this project's")
    .option("--dry-run", "list them, and remove none")
    .option("-y, --yes", "do not ask")
    .action(async (_flags, command: Command) =>
      (await import("./commands/prune.ts")).prune(command.optsWithGlobals()),
    );
}

function addFixes(program: Command): void {
  program.command("lessons").description("list the fixes that are guarded, or search them");
  program.command("dismiss").description("silence a wrong alarm or caution");
  program.command("check").description("look for fixed bugs in files or a change");
  program
    .command("run")
    .description("run a test command, learn from fixes and notice loops")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the command and its arguments")
    .option("--agent <id>", "keep these runs apart from another agent's", "default")
    .action(async (words: string[], flags: { agent: string }) =>
      (await import("./commands/run.ts")).run(words, flags.agent),
    );
}

function addSharing(program: Command): void {
  program.command("share").description("write this project's lessons to a file, to commit");

  const teams = () => import("./team/commands.ts");
  const team = program.command("team").description("share lessons and maps through PostgreSQL");
  team
    .command("join [url]")
    .description("share its lessons; with no URL, HINDBRAIN_TEAM_URL gives it and it is not saved")
    .option("--maps", "also share maps, with their diffs and evidence; labels can be prompts")
    .option("--accept-comments", "give other members' comments to your agent")
    .option("--name <name>", "what the team calls the project (default: its remote)")
    .option("-y, --yes", "do not ask")
    .action(async (url, _flags, command: Command) =>
      (await teams()).join(url, command.optsWithGlobals()),
    );
  for (const [name, description] of [
    ["sync", "push and pull once"],
    ["status", "show the members, the lag and the last error"],
    ["leave", "stop sharing, and keep the local copy"],
  ] as const) {
    team
      .command(name)
      .description(description)
      .action(async () => (await teams())[name](program.opts()));
  }
}

/** `hook` and `mcp` are only listed here: `cli.ts` runs them without the parser. */
function addOthers(program: Command): void {
  program
    .command("hook")
    .description("answer one hook event from stdin")
    .option("--client <id>", HOOK_CLIENTS.join(", "))
    .option("--block", "deny an edit that brings back a fixed bug, whatever the settings say")
    .option("--served", "the other hooks go to the server: report it if that has died");
  program
    .command("mcp")
    .description("serve the tools for the plan and the architecture on stdio")
    .option("--client <id>", "also take this client's hooks, if it can send them to a server")
    .option("--no-hooks", "for a client with no hooks: add the reflex's tools")
    .option("--no-skill", "for a client with no skills: add a tool for the procedures");
  program
    .command("learn-in-background [root]", { hidden: true })
    .action(async (root?: string) =>
      (await import("./commands/learn-in-background.ts")).learnInBackground(root),
    );
  program
    .command("sync-in-background <root>", { hidden: true })
    .action(async (root: string) => (await import("./team/background.ts")).syncInBackground(root));
}
