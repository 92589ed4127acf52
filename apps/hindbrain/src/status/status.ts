import {
  formatRegistrations,
  listRegistrations,
  type Registration,
  withoutEnv,
} from "@x/clients/commands";
import { colors, print, table, withProgress, workingFolder } from "@x/server-kit/cli";
import { plural, safeLine } from "@x/text";
import { findProject, NO_PROJECT } from "@x/workspace/project";
import { ownScript } from "../commands/servers.ts";
import { errorLogPath, type LoggedError, readErrors } from "../storage/error-log.ts";
import { type Lately, lastHeard, readLately } from "./activity.ts";
import { type Check, checkServers, checkSettings, checkStores, checkTeam } from "./checks.ts";
import { describeProject, type ProjectReport } from "./identity.ts";
import { describeSizes, type Sizes, storeSizes } from "./sizes.ts";
import { localTime } from "./time.ts";

const ERROR_LIFE_MS = 7 * 24 * 60 * 60 * 1000;
const ERRORS_SHOWN = 5;

interface Status {
  project: string;
  clients: Registration[];
  servers: Check[];
  stores: Check[];
  /** In bytes. */
  sizes: Sizes;
  identity: ProjectReport;
  lately: Lately;
  errors: LoggedError[];
}

export async function status(flags: { json?: boolean }): Promise<void> {
  const project = findProject(workingFolder(), { remember: false });
  const clients = listRegistrations({
    script: ownScript(),
    project,
    lastHeard: lastHeard(project),
  });
  const found: Status = await withProgress(
    "Starting each server and checking each store",
    async () => ({
      project: project.name,
      clients,
      servers: await checkServers(clients),
      stores: [
        ...(await checkStores(project)),
        await checkSettings(clients, project),
        await checkTeam(project),
      ],
      sizes: storeSizes(),
      identity: await describeProject(project),
      lately: await readLately(project),
      errors: readErrors()
        .filter(({ at }) => Date.now() - Date.parse(at) < ERROR_LIFE_MS)
        // An error that repeats must not push the others out.
        .filter(
          (error, _, all) => all.findLast(({ problem }) => problem === error.problem) === error,
        )
        .slice(-ERRORS_SHOWN),
    }),
  );
  const ok = [...clients, ...found.servers, ...found.stores].every(
    ({ problems }) => problems.length === 0,
  );
  print(flags, { ok, ...found, clients: clients.map(withoutEnv) }, () => describe(found));
  if (!ok) process.exitCode = 1;
}

function describe(found: Status): string {
  const { project, clients, servers, stores, sizes, identity, lately, errors } = found;
  const isInstalled = clients.some(
    ({ servers, hooks }) => hooks || servers.some(({ ours }) => ours),
  );
  const place = identity.id === NO_PROJECT.id ? "folders outside git" : line(project);
  const sections: [title: string, ...body: (string | false)[]][] = [
    [
      "Clients",
      formatRegistrations(clients),
      !isInstalled && "Nothing is connected yet. Run: hindbrain install",
    ],
    ["Project", ...identity.lines.map((text) => line(text, 600))],
    ["Servers", describeChecks(servers)],
    ["Stores", describeChecks(stores), describeSizes(sizes)],
    [`Hooks in ${place}, last 30 days`, ...describeLately(lately)],
  ];
  if (errors.length > 0) {
    sections.push([
      `Hook errors, from ${line(errorLogPath())}`,
      table(errors.map(({ at, problem }) => [localTime(at), line(problem, 600)])),
    ]);
  }
  return sections
    .filter(([, ...body]) => body.some(Boolean))
    .map(
      ([title, ...body]) =>
        `${colors.bold(title)}\n${body.filter(Boolean).join("\n").replace(/^/gm, "  ")}`,
    )
    .join("\n\n");
}

function describeChecks(checks: Check[]): string {
  return table(
    checks.map(({ name, detail, problems }) =>
      problems.length === 0
        ? [colors.green("ok"), name, line(detail)]
        : [colors.red("FAILED"), name, line(problems.join(" "), 600)],
    ),
  );
}

function describeLately({ counts, recent }: Lately): (string | false)[] {
  if (recent.length === 0) return ["No lesson, warning or loop yet."];
  const rows = recent.map(({ at, kind, subject, lessonId, lesson }) => [
    localTime(at),
    kind,
    [lessonId, line(subject), lesson && colors.dim(line(lesson, 100))].filter(Boolean).join("  "),
  ]);
  return [
    `${plural(counts.lessons, "lesson")} learned, ${plural(counts.warnings, "warning")} given, ${plural(counts.loops, "loop")} flagged`,
    table(rows),
    recent.some(({ lessonId }) => lessonId) && "To silence a wrong lesson: hindbrain dismiss ID",
  ];
}

function line(text: string, maxLength = 200): string {
  return safeLine(text, maxLength);
}
