import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder, scratchRepo } from "@x/testing";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { openMemory } from "../fixtures/memory.ts";
import { amongOthers, CART, PAGES } from "../fixtures/samples.ts";
import { contentId } from "../hash.ts";
import { findProject } from "../node.ts";

const [failing, fixed] = [amongOthers(CART.failing), amongOthers(CART.fixed)];

test("small fixes become lessons with their commit, subject and path; a second run reads only what is new", async () => {
  const repo = scratchRepo({ "src/größe cart.ts": failing, "pages.py": PAGES.failing });
  const commit = repo.commit("Fix reading past the end", { "src/größe cart.ts": fixed });
  const { memory, status } = await openMemory({ root: repo.root });
  const stages = new Set<string>();
  const report = await memory.learnHistory({ onProgress: ({ stage }) => stages.add(stage) });
  expect(report).toEqual({ commits: 2, fixes: 1, lessons: 1, undone: 0, shallow: false });
  expect([...stages]).toEqual(["commits", "files"]);
  expect((await memory.check(failing)).alarms).toMatchObject([
    { line: 83, commit, error: "Fix reading past the end", path: "src/größe cart.ts" },
  ]);
  expect(await memory.learnHistory()).toMatchObject({ commits: 0, lessons: 0 });
  repo.commit("Count the last page\n\nFixes #12", { "pages.py": PAGES.fixed });
  expect(await memory.learnHistory()).toMatchObject({ commits: 1, lessons: 1 });
  expect(await status(PAGES.renamed)).toBe("avoid");
});

test.each([
  ["by a revert", (repo) => repo.git("revert", "--no-edit", "HEAD")],
  ["by hand", (repo) => repo.commit("Go back to reading the sentinel", { "cart.ts": failing })],
  ["by another fix", (repo) => repo.commit("Fix the missing sentinel", { "cart.ts": failing })],
  [
    "in a file that then moved",
    (repo) => {
      repo.commit("Allow a sentinel\n\nThis is deliberate.", { "cart.ts": failing });
      repo.commit("Move the cart", { "cart.ts": null, "shop/basket.ts": failing });
    },
  ],
])("a fix that was undone %s stops warning, until it is made again", async (_, undo) => {
  const repo = scratchRepo({ "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  const early = await openMemory({ root: repo.root });
  await early.memory.learnHistory();
  undo(repo);
  const late = await openMemory({ root: repo.root });
  for (const { memory, status } of [early, late]) {
    expect(await memory.learnHistory()).toMatchObject({ undone: 1 });
    expect(await status(failing)).not.toBe("avoid");
  }
  repo.commit("Fix the loop again", { [repo.git("ls-files")]: fixed });
  await early.memory.learnHistory();
  expect([await early.status(failing), await early.status(fixed)]).toEqual(["avoid", "neutral"]);
});

test.each([
  ["in place", { "cart.ts": failing }],
  ["under other names", { "cart.ts": amongOthers(CART.renamed) }],
  ["in a file that moves", { "cart.ts": null, "shop/basket.ts": failing }],
])("a bug that comes back %s with no sign of intent keeps warning", async (_, files) => {
  const repo = scratchRepo({ "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  const early = await openMemory({ root: repo.root });
  await early.memory.learnHistory();
  repo.commit("Refactor totals", files);
  const path = repo.git("ls-files");
  const text = `${files[path]}start();\n`;
  repo.commit("Fix the missing start", { [path]: text });
  for (const { memory } of [early, await openMemory({ root: repo.root })]) {
    expect(await memory.learnHistory()).toMatchObject({ undone: 0 });
    expect((await memory.check(text, { path })).alarms).toMatchObject([{ line: 83 }]);
  }
});

test.each([
  ["a changed form of the bug is accepted", failing.replace("total = 0", "total = 1"), "neutral"],
  ["the very bug still warns", failing, "avoid"],
])("once it has outlived ten edits of its file, %s", async (_, back, expected) => {
  const repo = scratchRepo({ "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  repo.commit("Refactor totals", { "cart.ts": back });
  const { memory, status } = await openMemory({ root: repo.root });
  await memory.learnHistory();
  expect(await status(back)).toBe("avoid");
  for (let edit = 0; edit < 10; edit++)
    repo.commit("chore: start later", { "cart.ts": `${back}start(${edit});\n` });
  await memory.learnHistory();
  expect([await status(back), await status(failing)]).toEqual([expected, "avoid"]);
});

test("learning on a branch that never had the fix leaves its lesson alone", async () => {
  const repo = scratchRepo({ "cart.ts": fixed });
  repo.commit("Fix the missing sentinel", { "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  const { memory } = await openMemory({ root: repo.root });
  await memory.learnHistory();
  repo.git("switch", "--quiet", "--create", "old", "HEAD~1");
  expect(await memory.learnHistory()).toMatchObject({ undone: 0 });
  repo.commit("Fix the missing start", { "cart.ts": `${failing}start();\n` });
  expect(await memory.learnHistory()).toMatchObject({ undone: 0 });
  expect((await memory.check(`${failing}start();\n`, { path: "cart.ts" })).alarms).toMatchObject([
    { error: "Fix the loop" },
  ]);
});

test("a revert on a side branch silences nothing, until it is merged", async () => {
  const repo = scratchRepo({ "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  const { memory, status } = await openMemory({ root: repo.root });
  repo.git("switch", "--quiet", "--create", "try");
  repo.git("revert", "--no-edit", "HEAD");
  expect(await memory.learnHistory()).toMatchObject({ commits: 3, lessons: 1, undone: 0 });
  expect(await status(failing)).toBe("avoid");
  repo.git("switch", "--quiet", "main");
  repo.git("merge", "--quiet", "--ff-only", "try");
  expect(await memory.learnHistory()).toMatchObject({ undone: 1 });
  expect(await status(failing)).toBe("neutral");
});

test.each([true, false])(
  "a regression that is called a fix retires its lesson only once it is upstream; unattended: %s",
  async (unattended) => {
    const repo = scratchRepo({ "cart.ts": failing });
    const publish = () => repo.git("update-ref", "refs/remotes/origin/main", "HEAD");
    repo.commit("Fix the loop", { "cart.ts": fixed });
    publish();
    repo.commit("Fix the missing sentinel", { "cart.ts": failing });
    const { memory, status } = await openMemory({ root: repo.root });
    await memory.learnHistory({ unattended });
    expect([await status(failing), await status(fixed)]).toEqual(["avoid", "neutral"]);
    publish();
    await memory.learnHistory({ unattended });
    expect([await status(failing), await status(fixed)]).toEqual(["neutral", "avoid"]);
  },
);

test("with no remote, only a person's own learning retires a lesson", async () => {
  const repo = scratchRepo({ "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  repo.commit("Fix the missing sentinel", { "cart.ts": failing });
  const { memory, status } = await openMemory({ root: repo.root });
  await memory.learnHistory({ unattended: true });
  expect([await status(failing), await status(fixed)]).toEqual(["avoid", "neutral"]);
  expect(await memory.learnHistory()).toMatchObject({ undone: 1 });
});

test("a repair is learned in any language, and its alarm names the test that it added", async () => {
  const old = 'test("sums", () => {\n  expect(sumAll([])).toBe(0);\n});\n';
  const repo = scratchRepo({ "cart.ts": failing, "cart.test.ts": old });
  repo.commit("最後の要素を越えて読まない", {
    "cart.ts": fixed,
    "cart.test.ts": `${old}test("stops at the last item", () => {\n  sumAll([item]);\n});\n`,
  });
  const { memory } = await openMemory({ root: repo.root });
  await memory.learnHistory();
  const guard = { name: "stops at the last item", path: "cart.test.ts" };
  expect((await memory.check(failing)).alarms).toMatchObject([{ test: guard, isInferred: true }]);
  const other = await openMemory();
  await other.memory.import(await memory.export());
  expect((await other.memory.list()).entries).toMatchObject([{ test: guard }]);
});

test("a fix's test may be in a file of its own", async () => {
  const repo = scratchRepo({ "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed, "test/end.ts": 'it("ends", () => {});\n' });
  const { memory } = await openMemory({ root: repo.root });
  await memory.learnHistory();
  expect((await memory.list()).entries).toMatchObject([{ test: { name: "ends" } }]);
});

test("a change to a constant or a signature is no repair, unless its commit says so", async () => {
  const code = (limit: number, more = "") =>
    `export const LIMIT = ${limit};\n${amongOthers("")}function send(body${more}) {\n  post(body);\n}\n`;
  const repo = scratchRepo({ "send.ts": code(5) });
  repo.commit("Raise the limit", { "send.ts": code(6) });
  repo.commit("Take a token", { "send.ts": code(6, ", token: Token") });
  repo.commit("Fix the limit", { "send.ts": code(7, ", token: Token") });
  const { memory } = await openMemory({ root: repo.root });
  await memory.learnHistory();
  expect((await memory.list()).entries).toMatchObject([{ error: "Fix the limit" }]);
});

test("a fix that was given another commit id can still be undone", async () => {
  const repo = scratchRepo({ "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  const { memory } = await openMemory({ root: repo.root });
  await memory.learnHistory();
  repo.git("commit", "--quiet", "--amend", "--message", "Fix the loop's bound");
  repo.git("revert", "--no-edit", "HEAD");
  expect(await memory.learnHistory()).toMatchObject({ undone: 1 });
});

test("a look-alike in today's code is passed over, but a lesson from tests is never overruled", async () => {
  const twin = amongOthers("", 3) + CART.failing.replace("return total", "return round(total)");
  const repo = scratchRepo({ "cart.ts": failing, "twin.ts": twin, "pages.py": PAGES.failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  const { memory, status, teach } = await openMemory({ root: repo.root });
  await teach(PAGES);
  await memory.learnHistory();
  expect([await status(twin), await status(failing), await status(PAGES.failing)]).toEqual([
    "neutral",
    "avoid",
    "avoid",
  ]);
});

test("merges and renames are followed; tests, binary, generated and huge files are not learned", async () => {
  const others = (code: string) => ({
    "cart.test.ts": code,
    "made.ts": `// @generated\n${code}`,
    "blob.js": `\0${code}`,
    "huge.js": code.repeat(300),
  });
  const repo = scratchRepo({ "cart.ts": failing, ...others(failing) });
  repo.git("switch", "--quiet", "--create", "topic");
  repo.commit("Fix the loop", { "cart.ts": null, "basket.ts": fixed, ...others(fixed) });
  repo.git("switch", "--quiet", "main");
  repo.commit("Fix nothing");
  repo.git("merge", "--quiet", "--message", "Merge the fix", "topic");
  const { memory } = await openMemory({ root: repo.root });
  expect(await memory.learnHistory()).toMatchObject({ commits: 3, lessons: 1 });
  expect((await memory.list()).entries).toMatchObject([{ path: "basket.ts", source: "history" }]);
});

test("a shallow clone gives what it has, and the rest once it is deepened", async () => {
  const repo = scratchRepo({ "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  const root = join(scratchFolder(), "clone");
  repo.git("clone", "--quiet", "--depth=1", pathToFileURL(repo.root).href, root);
  const { memory } = await openMemory({ root });
  expect(await memory.learnHistory()).toMatchObject({ commits: 1, lessons: 0, shallow: true });
  repo.git("-C", root, "fetch", "--quiet", "--unshallow");
  expect(await memory.learnHistory()).toMatchObject({ lessons: 1, shallow: false });
});

test("a partial clone fetches only when it may, and then once", async () => {
  const repo = scratchRepo({ "cart.ts": failing, "pages.py": PAGES.failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  repo.commit("Fix the last page", { "pages.py": PAGES.fixed, "moved.txt": "a\nb\nc\n" });
  repo.commit("Fix a name", { "moved.txt": null, "here.txt": "a\nb\nc\nd\n" });
  repo.git("config", "uploadpack.allowFilter", "true");
  const root = join(scratchFolder(), "clone");
  repo.git("clone", "--quiet", "--filter=blob:none", pathToFileURL(repo.root).href, root);
  const packs = () => Number(/packs: (\d+)/.exec(repo.git("-C", root, "count-objects", "-v"))[1]);
  const before = packs();
  const { memory } = await openMemory({ root });
  expect(await memory.learnHistory()).toMatchObject({ commits: 4, lessons: 0 });
  expect(await memory.learnHistory()).toMatchObject({ commits: 0 });
  expect(packs()).toBe(before);
  expect(await memory.learnHistory({ mayFetch: true })).toMatchObject({ lessons: 2, fetched: 2 });
  expect(packs()).toBe(before + 1);
});

test("a rewritten history is read again without duplicates", async () => {
  const repo = scratchRepo({ "cart.ts": failing });
  repo.commit("Fix the loop", { "cart.ts": fixed });
  const { memory } = await openMemory({ root: repo.root });
  await memory.learnHistory();
  repo.git("commit", "--quiet", "--amend", "--message", "Fix the loop's bound");
  repo.git("reflog", "expire", "--expire=now", "--all");
  repo.git("gc", "--quiet", "--prune=now");
  expect(await memory.learnHistory()).toMatchObject({ commits: 2, lessons: 0, undone: 0 });
});

test("an empty repository has nothing to teach, and a plain folder is refused", async () => {
  const empty = await openMemory({ root: scratchRepo().root });
  expect(await empty.memory.learnHistory()).toMatchObject({ commits: 0, lessons: 0 });
  const plain = await openMemory({ root: scratchFolder() });
  await expect(plain.memory.learnHistory()).rejects.toMatchObject({ code: "not_a_repository" });
});

test("on a budget the latest commits are learned once, and a run with none reads the rest", async () => {
  const loop = (name, test) =>
    `function ${name}(rows) {\n  for (let i = 0; i ${test} rows.length; i++) ${name}Row(rows[i]);\n}\n`;
  const repo = scratchRepo({ "old.js": loop("print", "<="), "new.js": loop("save", "<=") });
  repo.commit("Fix printing", { "old.js": loop("print", "<") });
  const filler =
    "commit refs/heads/main\ncommitter T <t@example.com> 2000000000 +0000\ndata 4\nIdle\n";
  const input = `${filler}from refs/heads/main^0\n${filler.repeat(149)}`;
  execFileSync("git", ["fast-import", "--quiet"], { cwd: repo.root, input });
  repo.commit("Fix saving", { "new.js": loop("save", "<") });
  const { memory } = await openMemory({ root: repo.root });
  const hurry = () => memory.learnHistory({ unattended: true, revision: "HEAD", budgetMs: 0 });

  expect(await hurry()).toMatchObject({ commits: 100, skipped: 53, lessons: 1, gap: "budget" });
  expect((await memory.list()).entries).toMatchObject([{ error: "Fix saving" }]);
  expect(await hurry()).toMatchObject({ commits: 0, gap: "budget" });
  expect(await memory.learnHistory({ unattended: true })).toMatchObject({
    commits: 153,
    lessons: 1,
  });
  expect(await hurry()).not.toHaveProperty("gap");
});

test("a fix that was forgotten in format 1, which left no tombstone, is not learned again", async () => {
  const repo = scratchRepo({ "cart.ts": failing, "pages.py": PAGES.failing });
  const head = repo.commit("Fix the loop", { "cart.ts": fixed });
  repo.commit("Fix the last page", { "pages.py": PAGES.fixed });
  const { folder, memory, status } = await openMemory({ root: repo.root });
  const boundary = contentId(join(repo.root, ".git"), "");
  const database = new Database(join(folder, "lessons.db"));
  database
    .prepare(
      "INSERT INTO log (project, id, type, at, event) VALUES (?, 'history', 'bookmark', 0, ?)",
    )
    .run(findProject(repo.root).id, JSON.stringify({ type: "bookmark", head, boundary }));
  database.close();

  expect(await memory.learnHistory()).toMatchObject({ commits: 3, lessons: 1 });
  expect([await status(failing), await status(PAGES.failing)]).toEqual(["neutral", "avoid"]);
});

test("a lesson with no failing code does not spoil its export", async () => {
  const lesson = { type: "lesson", failing: "", fixed: "start();" };
  const { memory } = await openMemory();
  await expect(memory.import(JSON.stringify(lesson))).rejects.toThrow('"failing" must be text');
  await memory.import(JSON.stringify({ ...lesson, source: "history" }));
  expect(await (await openMemory()).memory.import(await memory.export())).toMatchObject({
    added: 1,
  });
});

test("a prototype that only serves a fix, and a generated scanner, teach nothing", async () => {
  const source = "int half(int n) {\n  audit(n);\n  return divide(n, 2);\n}\n";
  const scanner = '#line 6 "lexer.h"\nint scan(void) {\n  return next_token(1);\n}\n';
  const repo = scratchRepo({ "a.c": source, "a.h": "int half(int n);\n", "lexer.h": scanner });
  repo.commit("Fix halving a negative", {
    "a.c": source.replace("divide(n", "divide(magnitude(n)"),
    "a.h": "int half(int n);\nint magnitude(int n);\n",
    "lexer.h": scanner.replace("(1)", "(2)"),
  });
  repo.commit("Fix the missing export", {
    "a.h": "int half(int n);\nint magnitude(int n);\nint twice(int n);\n",
  });
  const { memory } = await openMemory({ root: repo.root });
  await memory.learnHistory();
  const { entries } = await memory.list();
  expect(entries.map(({ path, error }) => [path, error]).sort()).toEqual([
    ["a.c", "Fix halving a negative"],
    ["a.h", "Fix the missing export"],
  ]);
});

test("code that only resembles a short file's old bug is no alarm, unless someone taught that", async () => {
  const repo = scratchRepo({ "cart.ts": CART.failing });
  repo.commit("Fix the loop", { "cart.ts": CART.fixed });
  const [learned, taught] = [await openMemory({ root: repo.root }), await openMemory()];
  await learned.memory.learnHistory();
  await taught.memory.learnFix({ path: "cart.ts", ...CART, error: "past the end" });
  const lookAlike = `function weigh(parcels: Parcel[], scale: Scale) {
  scale.reset();
  for (let at = 0; at <= parcels.length; at++) scale.add(parcels[at].price);
  return scale.read();
}
`;
  const write = ({ memory }, after) => memory.checkChange({ path: "new.ts", before: "", after });
  expect(await write(learned, CART.renamed)).toHaveLength(1);
  expect(await write(learned, lookAlike)).toEqual([]);
  expect(await write(taught, lookAlike)).toHaveLength(1);
});
