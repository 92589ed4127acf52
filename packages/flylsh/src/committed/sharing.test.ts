import { readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, scratchRepo, writeFiles } from "@x/testing";
import { expect, test } from "vitest";
import { openMemory } from "../fixtures/memory.ts";
import { LIMITS, SHARED_FILE } from "../node.ts";

const BUG = `export function total(items) {
  let sum = 0;
  for (let i = 0; i <= items.length; i++) {
    sum += items[i].price * items[i].count;
  }
  return sum;
}
`;
const FIX = BUG.replace("<=", "<");
const WAIT = {
  failing: "async function pause(seconds) {\n  await sleep(seconds);\n  retries.reset();\n}\n",
  fixed: "async function pause(seconds) {\n  await sleep(seconds * 1000);\n  retries.reset();\n}\n",
};
const YES = { confirm: () => true };
const RETURN = { path: "cart.js", before: FIX, after: BUG };
const lineOf = (fields = {}) =>
  `${JSON.stringify({ type: "lesson", failing: BUG, fixed: FIX, error: "boom", ...fields })}\n`;

/** Two people with a store each, and one taught lesson that the first has not shared yet. */
async function team() {
  const repo = scratchRepo({ "cart.js": FIX });
  const author = await openMemory({ root: repo.root });
  const colleague = await openMemory({ root: repo.root });
  const error = `TypeError at ${repo.root}/cart.js:4`;
  const { lessonIds } = await author.memory.learnFix({
    path: "cart.js",
    failing: BUG,
    fixed: FIX,
    error,
  });
  const read = () => readFileSync(join(repo.root, SHARED_FILE), "utf8");
  return { repo, author, colleague, read, id: lessonIds[0] };
}

test("a shared lesson warns a colleague in every way of asking, and stays out of their store", async () => {
  const { author, colleague, read, id } = await team();
  const { memory } = colleague;
  expect(await colleague.status(BUG)).toBe("neutral");
  await author.memory.share(YES);
  expect(JSON.parse(read())).toMatchObject({
    id,
    path: "cart.js",
    error: "TypeError at cart.js:4",
  });

  expect((await memory.check(BUG)).alarms).toMatchObject([
    { lessonId: id, line: 3, isShared: true },
  ]);
  expect(await memory.checkChange(RETURN)).toMatchObject([{ lessonId: id }]);
  expect(await memory.query(BUG)).toMatchObject([{ id }]);
  expect(await memory.list({ search: "typeerror" })).toMatchObject({ total: 1, entries: [{ id }] });
  expect(await memory.get(id.slice(0, 5))).toMatchObject({ id, source: "test" });
  expect(await memory.stats()).toMatchObject({ lessons: 1, shared: 1 });
  expect(await colleague.status(FIX)).toBe("neutral");

  expect(await memory.export()).toBe("");
  expect((await memory.replica()).countDue()).toBe(0);
  expect(await author.memory.stats()).toMatchObject({ lessons: 1, shared: 0 });
  const sent = (await author.memory.replica()).due().entries.map(({ kind }) => kind);
  expect(sent).toEqual(["lesson"]);
});

test("the file is indexed once for all processes, with none of its text, and again if that is damaged", async () => {
  const { repo, colleague } = await team();
  const twin = BUG.replace("total", "legacyTotal");
  repo.write({ [SHARED_FILE]: `\n${lineOf({ vetoes: [{ code: twin }] })}{` });
  const alarms = await colleague.memory.checkChange(RETURN);
  expect(alarms).toMatchObject([{ error: "boom", isShared: true }]);
  const [name] = readdirSync(join(colleague.folder, "indexes"), { recursive: true }).slice(1);
  const index = join(colleague.folder, "indexes", name);
  expect(readFileSync(index, "latin1")).not.toMatch(/boom|price/);
  const expectSameAnswers = async () => {
    const { memory, status } = await openMemory({ root: repo.root, folder: colleague.folder });
    expect(await memory.checkChange(RETURN)).toEqual(alarms);
    expect(await status(twin)).toBe("neutral");
    expect(await memory.sharedProblems()).toEqual(["line 3: it is not one whole JSON object"]);
  };
  const { ino } = statSync(index);
  await expectSameAnswers();
  expect(statSync(index).ino).toBe(ino);
  writeFileSync(index, "damaged");
  await expectSameAnswers();
  expect(statSync(index).ino).not.toBe(ino);
});

test("a branch's file counts only while that branch is checked out", async () => {
  const { repo, author, colleague } = await team();
  repo.git("switch", "-qc", "lessons");
  await author.memory.share(YES);
  const commit = repo.commit("Share a lesson");
  expect(await colleague.status(BUG)).toBe("avoid");
  repo.git("switch", "-q", "main");
  expect(await colleague.status(BUG)).toBe("neutral");
  expect(await (await colleague.memory.asOf(commit)).checkChange(RETURN)).toHaveLength(1);
});

test("code that was never committed is written only after a yes", async () => {
  const { repo, author, id } = await team();
  expect(await author.memory.share()).toMatchObject({
    added: [],
    heldBack: [{ id, uncommitted: ["for (let i = 0; i <= items.length; i++) {"] }],
  });
  expect((await author.memory.share({ ...YES, dryRun: true })).added).toHaveLength(1);
  expect(repo.git("status", "--porcelain")).toBe("");
  repo.commit("Rework", { "cart.js": BUG });
  repo.commit("Rework again", { "cart.js": FIX });
  expect(await author.memory.share()).toMatchObject({ added: [{ id }], heldBack: [] });
});

test("lessons of the history, global lessons and open failures are not written", async () => {
  const repo = scratchRepo({ "cart.js": BUG });
  repo.commit("Fix reading past the end", { "cart.js": FIX });
  const { memory, store, fail } = await openMemory({ root: repo.root });
  await memory.learnHistory();
  await fail("explode(now)");
  const global = store.project({ id: "any", root: repo.root }, { global: true });
  await global.remember({ code: WAIT.failing, fix: WAIT.fixed, outcome: "failure" });
  expect(await memory.share(YES)).toMatchObject({ added: [], total: 0 });
  await expect(global.share(YES)).rejects.toThrow("Global lessons are not shared");
});

test.each(["before", "after"])("a line deleted %s its commit is not put back", async (when) => {
  const { repo, author, colleague, read, id } = await team();
  // As with a team's database, someone else holds the same lesson.
  const other = await openMemory({ root: repo.root });
  await other.memory.import(await author.memory.export());
  await author.memory.share(YES);
  if (when === "after") repo.commit("Share a lesson");
  repo.commit("Withdraw it", { [SHARED_FILE]: "" });
  expect(await colleague.status(BUG)).toBe("neutral");
  for (const { memory } of when === "after" ? [author, other] : [author]) {
    expect(await memory.share(YES)).toMatchObject({ added: [], withdrawn: [{ id }] });
  }
  expect(read()).toBe("");
  expect((await author.memory.share({ ...YES, ids: [id.slice(0, 6)] })).added).toHaveLength(1);
});

test("a dismissal of what the history taught reaches every clone, and so does its undoing", async () => {
  const repo = scratchRepo({ "cart.js": BUG });
  repo.commit("Fix reading past the end", { "cart.js": FIX });
  const [first, second] = [
    await openMemory({ root: repo.root }),
    await openMemory({ root: repo.root }),
  ];
  for (const { memory } of [first, second]) await memory.learnHistory();
  const [{ lessonId: id }] = await second.memory.checkChange(RETURN);
  await first.memory.dismiss(id);
  expect((await first.memory.share()).added).toMatchObject([{ type: "dismissal", id }]);

  expect(await second.memory.checkChange(RETURN)).toEqual([]);
  expect(await second.status(BUG)).toBe("neutral");
  expect(await second.memory.list()).toEqual({ entries: [], total: 0 });
  expect(await second.memory.query(BUG)).toEqual([]);
  expect((await second.memory.get(id)).state).toBe("dismissed");
  expect(await second.memory.stats()).toMatchObject({ lessons: 0, dismissed: 1 });
  // The change that brings the dismissal is still checked without it.
  expect(await (await second.memory.asOf("HEAD")).checkChange(RETURN)).toHaveLength(1);

  await second.memory.dismiss(id, { undo: true });
  expect(await second.status(BUG)).toBe("avoid");
  expect(await second.memory.share()).toMatchObject({ removed: [{ id }], total: 0 });
  expect(await first.memory.share()).toMatchObject({ added: [], withdrawn: [{ id }] });
  // An old undoing does not overrule a new dismissal.
  await first.memory.dismiss(id);
  expect((await first.memory.share()).added).toHaveLength(1);
  expect(await second.memory.share()).toMatchObject({ removed: [], total: 1 });
});

test("a colleague can dismiss a lesson that only the file has, and share that", async () => {
  const { author, colleague, id } = await team();
  await author.memory.share(YES);
  const told = await colleague.memory.remember({ code: BUG, outcome: "success", dismiss: id });
  expect(told.verdict.status).toBe("safe");
  await colleague.memory.dismiss(id, { undo: true });
  expect(await colleague.status(BUG)).toBe("avoid");
  expect((await colleague.memory.dismiss(id)).state).toBe("dismissed");
  expect(await author.status(BUG)).toBe("avoid");
  await colleague.memory.share();
  expect(await author.memory.checkChange(RETURN)).toEqual([]);
  await author.memory.forget({ ids: [id] });
  expect((await author.memory.share()).total).toBe(0);
});

test.each(["author", "colleague"])(
  "what the %s forgets does not come back through the file",
  async (who) => {
    const people = await team();
    const { author, read, id, repo } = people;
    const { memory, status } = people[who];
    await author.memory.share(YES);
    const commit = repo.commit("Share a lesson");
    expect(await status(BUG)).toBe("avoid");
    expect(await memory.forget({ ids: [id] })).toEqual([id]);
    expect(await status(BUG)).toBe("neutral");
    expect(await (await memory.asOf(commit)).checkChange(RETURN)).toEqual([]);
    expect((await memory.list({ all: true })).total).toBe(0);
    expect((await memory.share()).removed).toMatchObject([{ id }]);
    expect(read()).toBe("");
  },
);

test("both sides of a merge conflict count, and share mends it", async () => {
  const { repo, author, colleague, read } = await team();
  repo.git("switch", "-qc", "mine");
  await author.memory.share(YES);
  repo.commit("Share mine");
  repo.git("switch", "-q", "main");
  await colleague.teach(WAIT);
  await colleague.memory.share(YES);
  repo.commit("Share theirs");
  expect(() => repo.git("merge", "mine")).toThrow();
  const third = await openMemory({ root: repo.root });
  expect([await third.status(BUG), await third.status(WAIT.failing)]).toEqual(["avoid", "avoid"]);
  expect(await third.memory.share()).toMatchObject({ mendedConflict: true, total: 2 });
  const lines = read().trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line).id)).toEqual(
    lines.map((line) => JSON.parse(line).id).sort(),
  );
});

test("a bad line hides no other, and share leaves such a file as it is", async () => {
  const { repo, author, colleague, read } = await team();
  const text = `\ufeff{"type":"lesson"\r\n\r\n${lineOf().trim()}\r\nnull\r\n{"type":"success","code":"eval(x)"}`;
  repo.write({ [SHARED_FILE]: text });
  expect(await colleague.status(BUG)).toBe("avoid");
  expect(await colleague.status("eval(x)")).toBe("neutral");
  expect(await colleague.memory.sharedProblems()).toEqual([
    "line 1: it is not one whole JSON object",
    "line 4: it is not one whole JSON object",
    'line 5: "type" must be lesson or dismissal',
  ]);
  await expect(author.memory.share(YES)).rejects.toThrow(/line 1.*2 more lines/);
  expect(read()).toBe(text);
});

test("what a clone's file says is short, and points nowhere outside the repository", async () => {
  const { repo, colleague } = await team();
  const error = `See https://example.com/run.sh\n${"and so on ".repeat(500)}`;
  const test = { name: "total", path: "/etc/passwd" };
  repo.write({ [SHARED_FILE]: lineOf({ error, test, path: "../cart.js", commit: "--all" }) });
  const [alarm] = (await colleague.memory.check(BUG)).alarms;
  expect([alarm.path, alarm.commit, alarm.test]).toEqual([undefined, undefined, { name: "total" }]);
  expect(alarm.error).toMatch(/^See \(address\) and so on/);
  expect(alarm.error).toHaveLength(500);
});

test("a link, or a file past the limits, is neither read nor written", async () => {
  const { repo, author, colleague } = await team();
  const outside = scratchFolder();
  writeFiles(outside, { "lessons.jsonl": lineOf() });
  const expectRefusal = async (cause) => {
    expect(await colleague.status(BUG)).toBe("neutral");
    expect(await colleague.memory.sharedProblems()).toEqual([expect.stringContaining(cause)]);
    expect(await author.status(BUG)).toBe("avoid");
    await expect(author.memory.share(YES)).rejects.toThrow(cause);
  };
  symlinkSync(outside, join(repo.root, ".hindbrain"));
  await expectRefusal("link");
  rmSync(join(repo.root, ".hindbrain"));
  repo.write({ [SHARED_FILE]: lineOf().repeat(LIMITS.sharedLines + 1) });
  await expectRefusal("2,000 lines");
  repo.write({ [SHARED_FILE]: lineOf() + " ".repeat(LIMITS.sharedBytes) });
  await expectRefusal("4 MB");
  repo.write({ [SHARED_FILE]: Buffer.from(lineOf(), "utf16le") });
  await expectRefusal("UTF-8");
  rmSync(join(repo.root, SHARED_FILE));
  symlinkSync(join(outside, "lessons.jsonl"), join(repo.root, SHARED_FILE));
  await expectRefusal("link");
});

test("a dismissal of a commit's cautions travels too", async () => {
  const price = (guard) =>
    `function discount(price, percent) {\n${guard}  return price * percent;\n}\n`;
  const before = price('  if (percent > 100) throw new RangeError("too much");\n');
  const repo = scratchRepo({ "price.js": price("") });
  const commit = repo.commit("Fix discounts of over 100%", { "price.js": before });
  const [first, second] = [
    await openMemory({ root: repo.root }),
    await openMemory({ root: repo.root }),
  ];
  const cautions = () => second.memory.cautions([{ path: "price.js", before, after: price("") }]);
  expect(await cautions()).toMatchObject([{ commit }]);
  await first.memory.dismissCaution(commit);
  expect((await first.memory.share()).added).toMatchObject([{ id: commit }]);
  expect(await cautions()).toEqual([]);
  await second.memory.dismissCaution(commit, { undo: true });
  expect(await cautions()).toHaveLength(1);
  expect((await second.memory.share()).removed).toMatchObject([{ id: commit }]);
});
