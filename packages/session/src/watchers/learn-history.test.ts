import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { CART, FIX, shop } from "../fixtures/agent.ts";

test("learning is asked for once in a session, and again when the default branch has moved", async () => {
  const asked = [];
  const project = shop({ learnElsewhere: ({ root }) => asked.push(root) });
  const agent = project.agent();
  await agent.send({ kind: "start" });
  await agent.prompt();
  await agent.edit(CART, FIX);
  expect(asked).toEqual([project.root]);

  project.git("update-ref", "refs/remotes/origin/main", "HEAD");
  project.commit("Work that is not upstream");
  await agent.prompt();
  expect(asked).toHaveLength(1);
  project.git("update-ref", "refs/remotes/origin/main", "HEAD");
  await agent.prompt();
  expect(asked).toHaveLength(2);
});

test("with learning off, only an outdated index is asked for, and no edit waits for that", async () => {
  let asked = 0;
  const project = shop({ settings: { learn: false }, learnElsewhere: () => asked++ });
  const lesson = (at) => JSON.stringify({ type: "lesson", failing: `a(${at})`, fixed: "b()" });
  await (await project.lessons()).import(
    Array.from({ length: 60 }, (_, at) => lesson(at)).join("\n"),
  );
  const agent = project.agent();
  await agent.prompt();
  expect(asked).toBe(0);

  new Database(`${project.lessonsFolder}/lessons.db`)
    .exec("UPDATE meta SET value = 0 WHERE key = 'index_version'")
    .close();
  expect(await agent.edit(CART, FIX)).toEqual([]);
  await agent.edit(CART, ["sum = 0", "sum = 1"]);
  expect(asked).toBe(1);
});
