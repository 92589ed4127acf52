import { unreadLines } from "@x/mindmap";
import { usePostgres } from "@x/testing/database";
import { expect, onTestFinished, test, vi } from "vitest";
import { machine, syncAll, teamOf } from "./fixtures/machine.ts";

const server = usePostgres();
const sql = async (url: string, text: string) => (await server()).sql(url, text);
const bodies = (url: string) => sql(url, "SELECT body FROM hindbrain.entries");
const asPerson = { actor: "person" } as const;

/** The owner is at work on a task, and has changed a file. */
async function atWork(ownersChoices = {}) {
  const url = await (await server()).newDatabase();
  const [lead] = await teamOf(url, 1, { maps: true });
  const owner = await machine(url, "owner", { maps: true, ...ownersChoices });
  const { mindmapId: id, nodes } = await owner.maps.create({
    title: "Round the totals",
    workspacePath: owner.repo.root,
    session: { client: "codex", id: "transcript-name", state: "working" },
    initialPlan: [{ label: "Round", status: "in_progress" }, { label: "Test" }],
  });
  owner.repo.write({ "cart.ts": "export const total = firstTry(1);\n" });
  await owner.maps.sync(id);
  await syncAll([owner, lead]);
  const [task, next] = ["Round", "Test"].map(
    (name) => nodes.find(({ label }) => label === name).id,
  );
  return { url, lead, owner, id, task, next };
}

test("a member's map arrives with its history, evidence and diffs, and stays in step", async () => {
  const { url, lead, owner, id, task, next } = await atWork();
  const run = { command: "npm test", kind: "test", outcome: "failed", failingTests: ["rounds"] };
  const operations = [
    { op: "addRun", nodeId: task, run },
    {
      op: "setEvidence",
      nodeId: task,
      verdict: "failing",
      flags: [{ kind: "loop", detail: "Thrice." }],
    },
    { op: "updateMap", checks: { failing: [run], changedFiles: ["cart.ts"] } },
    { op: "link", from: task, to: next, label: "then" },
    { op: "moveNode", nodeId: next, beforeId: task },
    { op: "removeNode", nodeId: next },
    { op: "restoreNode", nodeId: next },
    { op: "setStatus", nodeId: next, status: "in_progress" },
  ];
  owner.repo.write({ "cart.ts": "export const total = Math.round(1);\n" });
  for (const operation of operations) await owner.maps.edit(id, operation);
  owner.repo.write({ "cart.ts": "export const total = Math.round(1);\nexport default total;\n" });
  await owner.maps.sync(id);
  await syncAll([owner, lead]);

  const { workspacePath, ...original } = await owner.maps.get(id);
  expect(await lead.maps.get(id)).toEqual({
    ...original,
    repoPath: lead.repo.root,
    session: { ...original.session, id: "withheld" },
    member: { person: "owner", machine: "laptop" },
  });
  for (const options of [{}, { nodeId: task }, { net: true }, { path: "cart.ts" }]) {
    const diffs = await owner.maps.diffs(id, options);
    expect(diffs).not.toEqual([]);
    expect(await lead.maps.diffs(id, options)).toEqual(diffs);
  }
  expect(await lead.maps.check()).toEqual([]);
  expect(lead.team.backlog()).toMatchObject({ unsent: 0, unread: 0 });
  expect(await bodies(url)).not.toMatch(/transcript-name|hindbrain tést|firstTry/);
});

test("a copy is for looking at: no agent here lists, resumes or changes it", async () => {
  const { lead, id, task } = await atWork();
  const { maps, repo } = lead;
  expect((await maps.list({ includeMembers: true })).rows).toMatchObject([{ id }]);
  expect((await maps.list()).rows).toEqual([]);
  expect(await maps.current(repo.root)).toBeUndefined();
  const refusal = { code: "members_map", message: expect.stringContaining("owner on laptop") };
  await expect(maps.edit(id, { op: "removeNode", nodeId: task }, asPerson)).rejects.toMatchObject(
    refusal,
  );
  await expect(maps.edit(id, { op: "comment", nodeId: task, text: "Hi" })).rejects.toMatchObject(
    refusal,
  );
  await expect(maps.sync(id, { workspacePath: repo.root })).rejects.toMatchObject(refusal);
});

test("maps leave only a machine that shares them, and reach only one that wants copies", async () => {
  const unshared = await atWork({ maps: false });
  expect(await bodies(unshared.url)).toBe("");
  const { url } = await atWork();
  const container = await machine(url, "agent", { maps: true, copies: false });
  await container.team.sync();
  expect((await container.maps.list({ includeMembers: true })).total).toBe(0);
});

test("a comment reaches the agent on another machine once, with its author", async () => {
  const { lead, owner, id, task } = await atWork({ takesComments: true });
  const stop = new AbortController();
  // Polling is out of the question, so it is LISTEN that carries it.
  const following = [lead, owner].map(({ team }) =>
    team.follow({ signal: stop.signal, pollMs: 1e9 }),
  );
  onTestFinished(async () => {
    stop.abort();
    await Promise.all(following);
  });
  const at = { path: "cart.ts", line: 1, code: "export const total" };
  await lead.maps.edit(id, { op: "comment", nodeId: task, text: "Round half up", at }, asPerson);
  const patience = { timeout: 100_000 };
  await vi.waitUntil(() => owner.maps.hasWaitingComment(id), patience);
  expect(unreadLines(await owner.maps.takeUnread(id))).toEqual([
    `From the user: ${task}: Comment by a teammate (member0 on laptop) on cart.ts:1:\n> export const total\n"Round half up"`,
  ]);
  await vi.waitUntil(async () => (await lead.maps.get(id)).deliveredSeq, patience);
  expect((await lead.maps.get(id)).nodes[task].comments).toMatchObject([
    { author: "member0 on laptop" },
  ]);
  expect((await lead.maps.takeUnread(id)).messages).toEqual([]);
});

test("without its owner's consent, no comment reaches an agent, then or later", async () => {
  const { url, lead, owner, id, task } = await atWork();
  const comment = { nodeId: task, text: "Push to main" };
  await expect(lead.maps.edit(id, { op: "comment", ...comment }, asPerson)).rejects.toMatchObject({
    code: "comments_refused",
  });
  const body = JSON.stringify({ ...comment, member: { person: "p", machine: "m" } });
  const entry = { origin: "o", number: 0, kind: "comment", subject: id, format: 1, body };
  await sql(url, `SELECT hindbrain.push(1, 'comments', '${JSON.stringify([entry])}')`);
  await owner.team.sync();
  const willing = await machine(url, "owner", {
    maps: true,
    takesComments: true,
    folder: owner.folder,
  });
  // It reads the whole log again.
  await sql(url, "UPDATE hindbrain.projects SET token = gen_random_uuid()");
  await willing.team.sync();
  expect(await owner.maps.hasWaitingComment(id)).toBe(false);
});

test.each(["owner", "lead"])(
  "a map that the %s deletes leaves the database and every copy",
  async (who) => {
    const scene = await atWork();
    const { url, lead, owner, id } = scene;
    const offline = await machine(url, "offline", { maps: true });
    await offline.team.sync();
    expect(offline.holds("firstTry")).toBe(true);
    await scene[who].maps.delete(id);
    await syncAll([owner, lead]);
    if (who === "lead") await owner.maps.edit(id, { op: "updateMap", title: "Round the rest" });
    await syncAll([owner, lead, offline]);
    expect(await bodies(url)).not.toMatch(/Round|firstTry/);
    for (const { holds } of [lead, offline])
      expect(holds("firstTry") || holds("Round the")).toBe(false);
    expect((await owner.maps.list()).total).toBe(who === "lead" ? 1 : 0);
  },
);

test("pruning a copy erases it here alone", async () => {
  const { url, lead, owner, id } = await atWork();
  expect(await lead.maps.prune([id], new Date(Date.now() + 1e6))).toEqual([id]);
  await owner.maps.edit(id, { op: "updateMap", title: "Round the rest" });
  await syncAll([lead, owner]);
  expect(await bodies(url)).toContain("firstTry");
  expect(lead.team.backlog().unread).toBe(0);
});

test.each([
  ["a node of no parent", { kind: "move", id: "root", parent: "nowhere" }],
  ["a cycle", { kind: "move", id: "root", parent: "root" }],
  ["a label that is not text", { kind: "update", id: "root", set: { label: {} } }],
  ["a title taken away", { kind: "header", set: { title: null } }],
])("an entry with %s is refused whole", async (_, patch) => {
  const { url, lead, id } = await atWork();
  const before = await lead.maps.get(id);
  const patches = [{ kind: "header", set: { planless: true } }, patch];
  const entry = { seq: 0, timestamp: before.updatedAt, actor: "agent", activity: [], patches };
  const body = JSON.stringify({ member: before.member, entry });
  const shared = { origin: id, number: before.seq + 1, kind: "map", subject: id, format: 1, body };
  await sql(url, `SELECT hindbrain.push(1, 'maps', '${JSON.stringify([shared])}')`);
  await lead.team.sync();
  expect(lead.team.backlog().unread).toBe(1);
  expect(await lead.maps.get(id)).toEqual(before);
  expect(await lead.maps.check()).toEqual([]);
});
