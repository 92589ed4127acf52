import { processContext } from "@x/clients/commands";
import { memberName } from "@x/mindmap";
import { colors, note, print, table, withProgress, workingFolder } from "@x/server-kit/cli";
import { errorMessage, InputError } from "@x/store/errors";
import { updateFile } from "@x/store/lock";
import { readAddress } from "@x/team";
import type { MemberRow, Synced, Team } from "@x/team/node";
import { nearest, plural, safeLine } from "@x/text";
import { findProject, type Project } from "@x/workspace/project";
import { localTime } from "../status/time.ts";
import { noted, readLastSync } from "./last-sync.ts";
import {
  describeShared,
  type Membership,
  membershipOf,
  membershipsPath,
  readMemberships,
  urlFromVariable,
  urlOf,
} from "./memberships.ts";
import { openOurTeam, whoAmI } from "./open.ts";

interface Flags {
  json?: boolean;
}

interface JoinFlags extends Flags {
  maps?: boolean;
  acceptComments?: boolean;
  name?: string;
  yes?: boolean;
}

const READ_ONLY = "This role can only read, so nothing from this machine is shared.";

export async function join(url: string | undefined, flags: JoinFlags): Promise<void> {
  const project = findProject(workingFolder());
  const { root, remote } = project;
  const { maps = false, acceptComments: acceptsComments = false } = flags;
  if (!root) throw new InputError("not_a_repository", "Run this in the repository to share.");
  const name = flags.name || membershipOf(project)?.name || remote;
  if (!name) {
    const message =
      "This repository has no remote that names it. Give --name, the same on each machine.";
    throw new InputError("no_name", message);
  }
  if (acceptsComments && !maps) {
    throw new InputError("needs_maps", "Comments are on maps, so --accept-comments needs --maps.");
  }
  const membership: Membership = { url, name, root, maps, acceptsComments };
  const { shown, tls } = readAddress(urlOf(membership));
  const lines = [
    `${name} will be shared through ${shown}, ${tls === "disable" ? "without" : "with"} TLS, as ${memberName(await whoAmI(project))}.`,
    "Lessons and open failures, past and future: their code, paths and errors, with secrets redacted.",
    maps
      ? "Maps, past and future: their history, diffs, commands and test results. Labels can be your prompts, word for word."
      : "Maps stay on this machine. --maps shares them.",
    ...(acceptsComments
      ? ["Whoever can write to the database can instruct your agent by a comment."]
      : []),
  ];
  note(lines.map((line) => safeLine(line, 400)).join("\n"));
  if (!flags.yes && !(await processContext().confirm?.("Join?", false))) {
    throw new InputError("not_confirmed", "Nothing was shared. To join, run it again with --yes.");
  }
  const { isNew, otherProjects, ...synced } = await withTeam(project, membership, async (team) => {
    const joined = await team.join();
    save(project, membership);
    return { ...joined, ...(await syncNow(project, team)) };
  });
  print(
    flags,
    { name, database: shown, isNew, ...synced },
    () => `Joined. ${describeSync(synced)}`,
  );
  // A fork's remote, or a mistyped name, would otherwise make a team of one without a word.
  if (isNew && otherProjects.length > 0) {
    const others = nearest(name, otherProjects).join(", ");
    const text = `Nobody had joined ${name} before. If your team calls it something else, such as ${others}, join again with --name.`;
    note(safeLine(text, 600));
  }
}

export async function sync(flags: Flags): Promise<void> {
  const { project, membership } = joinedHere();
  const synced = await withTeam(project, membership, (team) => syncNow(project, team));
  print(flags, synced, () => describeSync(synced));
}

export async function status(flags: Flags): Promise<void> {
  const { project, membership } = joinedHere();
  const { name, maps, acceptsComments } = membership;
  const { shown: database } = readAddress(urlOf(membership));
  const { here, there, problem } = await withTeam(project, membership, async (team) => {
    const asked = await team.status().then(
      (there) => ({ there, problem: undefined }),
      (error: unknown) => ({ there: undefined, problem: errorMessage(error) }),
    );
    return { here: team.backlog(), ...asked };
  });
  const { syncedAt, error: lastError } = readLastSync(project);
  const all = {
    name,
    database,
    maps,
    acceptsComments,
    ...here,
    ...there,
    syncedAt,
    lastError,
    problem,
  };
  print(flags, all, () => {
    const rows = [
      ["Project", `${name}: ${describeShared(membership)}`],
      ["Database", problem ?? database],
      ...(there && !there.canWrite ? [["Access", READ_ONLY]] : []),
      ["Last sync", syncedAt ? localTime(syncedAt) : "never"],
      ["Lag", `${here.unsent} to send, ${there?.behind ?? "unknown"} to fetch`],
      ...(here.unread ? [["Not read", `${here.unread}; the last: ${here.lastProblem}`]] : []),
      ...(lastError ? [["Last error", `${localTime(lastError.at)} ${lastError.message}`]] : []),
    ];
    const summary = table(rows.map(([label, text]) => [label!, safeLine(text!, 600)]));
    if (!there) return summary;
    const heading = colors.bold(plural(there.memberCount, "member"));
    return `${summary}\n\n${heading}\n${table(there.members.map(describeMember))}`;
  });
  if (problem) process.exitCode = 1;
}

export async function leave(flags: Flags): Promise<void> {
  const { project, membership } = joinedHere();
  if (membership.isFromVariable) {
    throw new InputError(
      "from_variable",
      "HINDBRAIN_TEAM_URL shares this project. Unset it to stop.",
    );
  }
  save(project, undefined);
  await withTeam(project, membership, (team) => team.leave()).catch((error: unknown) =>
    note(`The database still lists this machine. ${safeLine(errorMessage(error), 600)}`),
  );
  if (urlFromVariable()) note("Unset HINDBRAIN_TEAM_URL too, or it will go on sharing lessons.");
  print(
    flags,
    { left: membership.name },
    () => "Left. This machine keeps its lessons and maps, and the team keeps what it was sent.",
  );
}

function joinedHere(): { project: Project; membership: Membership } {
  const project = findProject(workingFolder());
  const membership = membershipOf(project);
  if (membership) return { project, membership };
  const fix =
    urlFromVariable() && project.root
      ? "It has no remote that names it: set HINDBRAIN_TEAM_NAME."
      : "Run: hindbrain team join URL";
  throw new InputError("team_not_joined", `This project is in no team. ${fix}`);
}

function save({ id, formerIds }: Project, membership: Membership | undefined): void {
  updateFile(membershipsPath(), () => {
    const others = Object.entries(readMemberships()).filter(([key]) => !formerIds.includes(key));
    return `${JSON.stringify({ ...Object.fromEntries(others), [id]: membership }, null, 2)}\n`;
  });
}

async function withTeam<Result>(
  project: Project,
  membership: Membership,
  work: (team: Team) => Promise<Result>,
): Promise<Result> {
  const team = await openOurTeam(project, membership);
  try {
    return await withProgress("Asking the team's database", () => work(team));
  } finally {
    await team.close();
  }
}

async function syncNow(project: Project, team: Team): Promise<Synced & { unread: number }> {
  const synced = await noted(project, team.sync());
  return { ...synced, unread: team.backlog().unread };
}

function describeSync({ sent, received, canWrite, unread }: Synced & { unread: number }): string {
  return [
    `Sent ${plural(sent, "entry", "entries")}, and received ${received}.`,
    !canWrite && READ_ONLY,
    unread > 0 && `${unread} could not be read; see: hindbrain team status`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeMember(row: MemberRow): string[] {
  const shares = ["lessons", row.sharesMaps && "maps", row.takesComments && "comments"];
  return [
    safeLine(memberName(row), 60),
    safeLine(`role ${row.role}`, 40),
    shares.filter(Boolean).join(", "),
    `seen ${ago(row.secondsAgo)}`,
    row.behind > 0 ? `${row.behind} behind` : "up to date",
  ];
}

function ago(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (minutes === 0) return "just now";
  return minutes < 120 ? `${minutes} min ago` : `${Math.round(minutes / 60)} h ago`;
}
