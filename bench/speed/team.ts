// Sharing through a real PostgreSQL on loopback, with fsync on. Name parts to run only those.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { openReflexStore } from "@x/flylsh/node";
import { MindmapStore } from "@x/mindmap/node";
import { findProject, openTeam } from "@x/team/node";
import { startPostgres } from "@x/testing/postgres";
import { summarise, time, timeProcess } from "../lib/measure.ts";
import { figure, report, section } from "../lib/report.ts";
import { lessonLines, unseen } from "../lib/sample-code.ts";
import { cli, scratch } from "../lib/setup.ts";

const LESSONS = 10_000;
const wants = (part: string): boolean => process.argv.length < 3 || process.argv.includes(part);
const postgres = await startPostgres({ isDurable: true });
const root = scratch();
execFileSync("git", ["init", "--quiet", root]);
execFileSync("git", ["-C", root, "remote", "add", "origin", "https://example.com/acme/shop"]);
const project = findProject(root);

async function machine(url: string) {
  const folder = scratch();
  const member = { person: "bench", machine: folder, takesComments: true } as const;
  const name = project.remote!;
  const team = await openTeam({
    url,
    project,
    name,
    member,
    lessonsFolder: folder,
    maps: { folder },
  });
  await team.join();
  const memory = (await openReflexStore({ folder })).project(project);
  return { team, memory, maps: new MindmapStore({ folder }) };
}

async function until(isDone: () => Promise<boolean>): Promise<void> {
  while (!(await isDone())) await sleep(2);
}

if (wants("join")) {
  section(`A team with ${LESSONS} lessons`);
  const url = await postgres.newDatabase();
  const { team, memory } = await machine(url);
  await memory.import(lessonLines(0, LESSONS));
  report("sending them all", await time(1, () => team.sync()));
  const size =
    "SELECT pg_total_relation_size('hindbrain.entries') / count(*) FROM hindbrain.entries";
  figure(
    "an entry in the database, indexes included",
    Number(await postgres.sql(url, size)),
    "bytes",
  );
  const env = { HINDBRAIN_TEAM_URL: url, HOME: "" };
  const before = (): void => void Object.assign(env, { HOME: scratch() });
  const args = [cli("hindbrain"), "team", "sync"];
  report(
    "hindbrain team sync, in a new container",
    timeProcess(3, args, { cwd: root, env, before }),
  );
  await team.close();
}

if (wants("idle")) {
  section("A sync with nothing new");
  for (const count of [10_000, 1_000_000]) {
    const url = await postgres.newDatabase();
    const { team } = await machine(url);
    // Entries whose text was erased, which a replica reads quickly. The indexes are as large.
    await postgres.sql(
      url,
      `INSERT INTO hindbrain.entries (project, log, position, origin, number, kind, subject, format)
       SELECT 1, 'lessons', n, 'bench', n, 'lesson', n, 1 FROM generate_series(1, ${count}) AS n;
       UPDATE hindbrain.projects SET head = ${count}`,
    );
    await team.sync();
    report(`at ${count} entries`, await time(300, () => team.sync()));
    await team.close();
  }
}

if (wants("live")) {
  section("From one machine's store to another's");
  const url = await postgres.newDatabase();
  const [here, there] = [await machine(url), await machine(url)];
  const { mindmapId } = await there.maps.create({ title: "Work" }, { projectFolder: root });
  const stop = new AbortController();
  const following = [here, there].map(({ team }) => team.follow({ signal: stop.signal }));
  await until(async () => (await here.maps.heads()).has(mindmapId));
  const lesson = async (run: number): Promise<void> => {
    await here.memory.import(lessonLines(run, 1));
    await until(async () => (await there.memory.list({ limit: 1 })).total > run);
  };
  const comment = async (run: number): Promise<void> => {
    const operation = { op: "comment", nodeId: "root", text: `Comment ${run}` } as const;
    await here.maps.edit(mindmapId, operation, { actor: "person" });
    await until(async () => (await there.maps.takeUnread(mindmapId)).messages.length > 0);
  };
  report("a lesson", await time(30, lesson));
  report("a comment", await time(30, comment));
  stop.abort();
  await Promise.all(following);

  for (let run = 0; run < 1000; run++) {
    const touch = { nodeId: "root", path: `src/part${run % 50}.ts`, summary: unseen(run, 1) };
    await there.maps.edit(mindmapId, { op: "touchFile", action: "modify", ...touch });
  }
  const sending = await time(1, () => there.team.sync());
  report("sending 1000 entries of a map", sending);
  const size =
    "SELECT round(avg(pg_column_size(entries))) FROM hindbrain.entries WHERE log = 'maps'";
  figure("a map's entry, without indexes", Number(await postgres.sql(url, size)), "bytes");
  const pushes: number[] = [];
  for (let run = 100; run < 200; run++) {
    await here.memory.import(lessonLines(run, 1));
    pushes.push((await time(1, () => here.team.sync())).medianMs);
  }
  report("a sync with one lesson to send", summarise(pushes));
  for (const { team } of [here, there]) await team.close();
}

if (wants("hooks")) {
  section("A hook as a whole process");
  const silent = createServer((socket) => socket.unref()).listen(0, "127.0.0.1");
  await once(silent.unref(), "listening");
  const url = `postgres://bench@127.0.0.1:${(silent.address() as AddressInfo).port}/team`;
  const tool_input = { file_path: `${root}/new.ts`, content: unseen(1, 100) };
  const args = [cli("hindbrain"), "hook", "--client", "claude-code"];
  for (const [name, more] of [
    ["PreToolUse", { tool_name: "Write", tool_input }],
    ["Stop", {}],
  ] as const) {
    const input = JSON.stringify({ hook_event_name: name, session_id: "s", cwd: root, ...more });
    // The pause lets the last hook's sync start, which a real turn's length does too.
    const before = (): unknown => name === "Stop" && execFileSync("sleep", ["0.4"]);
    for (const [what, HINDBRAIN_TEAM_URL] of [
      ["no team", ""],
      ["a silent database", url],
    ] as const) {
      const env = { HINDBRAIN_TEAM_URL };
      report(`${name}, ${what}`, timeProcess(15, args, { cwd: root, env, input, before }));
    }
  }
  // Until the last sync has given up.
  await sleep(11_000);
}
await postgres.remove();
