import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { openReflexStore } from "@x/flylsh/node";
import { scratchFolder } from "@x/testing";
import { usePostgres } from "@x/testing/database";
import { NO_PROJECT as project } from "@x/workspace/project";
import { expect, onTestFinished, test } from "vitest";
import { openTeam } from "./node.ts";

const server = usePostgres();
// For a large run: FLEET=20x2000 pnpm test fleet
const [REPLICAS, EACH] = (process.env.FLEET ?? "3x60").split("x").map(Number);
const SCRIPT = fileURLToPath(new URL("fixtures/replica-process.ts", import.meta.url));
const LIVES = 3;

test(
  `${REPLICAS} replicas of ${EACH} lessons converge through kills, crashes and skewed clocks`,
  async () => {
    const postgres = await server();
    const url = await postgres.newDatabase();
    const open = (lessonsFolder) =>
      openTeam({
        url,
        project,
        name: "fleet",
        member: { person: "p", machine: "m" },
        lessonsFolder,
      });
    const folders = Array.from({ length: REPLICAS }, scratchFolder);
    const first = await open(folders[0]);
    await first.join();
    await first.close();

    let deaths = 0;
    let restarts = Promise.resolve();
    const runReplica = async (folder, number) => {
      let from = number * EACH;
      const [to, step, skewMs] = [from + EACH, Math.ceil(EACH / 30), (number - 1) * 4e9];
      for (let life = 1; life <= LIVES; life++) {
        const job = JSON.stringify({ url, folder, from, to, step, skewMs });
        const child = spawn(
          process.execPath,
          ["--conditions=@x/source", "--import=tsx", SCRIPT, job],
          {
            stdio: ["pipe", "pipe", "inherit"],
          },
        );
        onTestFinished(() => void child.kill("SIGKILL"));
        const closed = once(child, "close");
        for await (const line of createInterface(child.stdout)) {
          from = Number(line);
          const isDue = from >= to - (EACH * (LIVES - life)) / LIVES;
          if (isDue) setTimeout(() => child.kill("SIGKILL"), Math.random() * 100);
        }
        expect(await closed).toEqual([null, "SIGKILL"]);
        if (++deaths % REPLICAS === 1)
          restarts = restarts.then(postgres.crash).then(() => postgres.start());
        if (from === to) break;
      }
    };
    await Promise.all(folders.map(runReplica));
    await restarts;

    for (const folder of [...folders, ...folders]) {
      const team = await open(folder);
      await team.sync();
      expect(team.backlog()).toMatchObject({ unsent: 0, unread: 0 });
      await team.close();
    }
    const total = REPLICAS * EACH;
    const count =
      "SELECT count(*), count(DISTINCT subject) FROM hindbrain.entries WHERE kind = 'lesson'";
    expect(await postgres.sql(url, count)).toBe(`${total}|${total}`);
    const states = new Set();
    for (const folder of folders) {
      const store = await openReflexStore({ folder });
      const lessons = (await store.project(project).export())
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      expect([lessons.length, await store.verify()]).toEqual([total, []]);
      states.add(
        lessons
          .map(({ id, state }) => `${id} ${state}`)
          .sort()
          .join(),
      );
      await store.close();
    }
    expect(states.size).toBe(1);
    expect([...states][0]).toContain("dismissed");
  },
  300_000 + REPLICAS ** 2 * EACH * 5,
);
