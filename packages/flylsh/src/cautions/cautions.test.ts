import { pathToFileURL } from "node:url";
import { scratchFolder, scratchRepo } from "@x/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  FIXED,
  GUARD,
  KEEPS,
  LOSES,
  PATH,
  redirectRepo,
  SUBJECT,
  TEST,
  TEST_PATH,
} from "../fixtures/redirect.ts";
import { findCautions, fixesIn } from "../history.ts";
import { findProject, openReflexStore } from "../node.ts";

const edit = (after, before = FIXED, path = PATH) => ({ path, before, after });
const commitsOf = async (root, ...edits) =>
  (await findCautions(root, edits)).map(({ commit }) => commit);

async function memoryOf(root, folder = scratchFolder()) {
  const store = await openReflexStore({ folder });
  onTestFinished(() => store.close());
  return store.project(findProject(root));
}

test("a rewrite that drops a fix is told of its commit and its test", async () => {
  const { root, fix } = redirectRepo();
  const caution = { path: PATH, line: 1, commit: fix, subject: SUBJECT, test: TEST };
  expect(await findCautions(root, [edit(LOSES)])).toEqual([caution]);
  const asSaved = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  expect(await findCautions(root, [edit(asSaved(LOSES), asSaved(FIXED))])).toEqual([caution]);
});

test.each([
  ["a rewrite that keeps it", KEEPS],
  ["renamed locals", FIXED.replaceAll("url", "next")],
  [
    "another layout",
    FIXED.replace(
      GUARD,
      "  if (\n    url.startsWith('//') // A host.\n  ) {\n    return '/'\n  }\n",
    ),
  ],
  ["an addition", FIXED.replace(GUARD, `${GUARD}  metrics.count("redirect");\n`)],
  ["the loss of a line from the first commit", FIXED.replace(/ +audit.*\n/, "")],
  ["the removal of the whole function", FIXED.replace(/^[\s\S]*?\n\}\n/, "")],
  ["the removal of the file", ""],
])("silent on %s", async (_, after) => {
  expect(await commitsOf(redirectRepo().root, edit(after))).toEqual([]);
});

test.each(["feat: refuse other hosts", "style: tidy the checks", "Bump to 2.1"])(
  "the commit %j is no fix to guard",
  async (subject) => {
    expect(await commitsOf(redirectRepo(subject).root, edit(LOSES))).toEqual([]);
  },
);

test("code may move to another file, and a file to another name", async () => {
  const { root, fix } = redirectRepo();
  const helper = `export function local(path) {\n${GUARD}  return path;\n}\n`;
  expect(await commitsOf(root, edit(LOSES), edit(helper, "", "src/local.js"))).toEqual([]);
  const moved = { path: "src/next.js", previousPath: PATH, before: FIXED, after: LOSES };
  expect(await findCautions(root, [moved])).toMatchObject([{ path: "src/next.js", commit: fix }]);
});

test("only the edit that takes the lines out is told, wherever they are by then", async () => {
  const { root, fix } = redirectRepo();
  const later = LOSES.replace("  request.session.destroy();\n", "");
  expect(await commitsOf(root, edit(later, LOSES))).toEqual([]);
  expect(await commitsOf(root, edit(LOSES, KEEPS))).toEqual([fix]);
});

test("a fix is found behind a formatter and a move, and its test in a new folder", async () => {
  const { root, fix, commit, git } = redirectRepo();
  const quoted = FIXED.replaceAll('"', "'").replaceAll(";", "");
  commit("Run prettier", { [PATH]: quoted });
  expect(await commitsOf(root, edit(LOSES, quoted))).toEqual([fix]);

  const other = redirectRepo();
  const [own, rest] = FIXED.split("\n\n");
  const filler = Array.from({ length: 60 }, (_, n) => `export const route${n} = ${n};\n`).join("");
  other.commit("Move redirect to the router", {
    [PATH]: rest,
    "src/router.js": `${filler}${own}\n`,
    [TEST_PATH]: null,
    "test/unit/redirect.test.js": git("show", `HEAD:${TEST_PATH}`),
  });
  const change = edit(filler + LOSES.split("\n\n")[0], `${filler}${own}\n`, "src/router.js");
  expect(await findCautions(other.root, [change])).toMatchObject([
    { commit: other.fix, test: { name: TEST.name, path: "test/unit/redirect.test.js" } },
  ]);
});

test("a test that has gone is not named, and a secret in a subject is not repeated", async () => {
  const { root, commit } = redirectRepo(`Fix redirects for ghp_${"a1B2".repeat(9)}`);
  commit("Drop the tests", { [TEST_PATH]: null });
  const [caution] = await findCautions(root, [edit(LOSES)]);
  expect(caution.subject).toMatch(/^Fix redirects for /);
  expect(caution.subject).not.toContain("a1B2a1B2");
  expect(caution).not.toHaveProperty("test");
});

test("the user's settings for git change nothing", async () => {
  const { root, fix, git } = redirectRepo();
  const settings =
    "blame.ignoreRevsFile=missing color.ui=always diff.noprefix=true log.showSignature=true format.pretty=oneline log.follow=true diff.context=0";
  for (const setting of settings.split(" ")) git("config", ...setting.split("="));
  expect(await findCautions(root, [edit(LOSES)])).toMatchObject([{ commit: fix, test: TEST }]);
});

test("with no history to read, or no time, it is silent", async () => {
  const { root, git } = redirectRepo();
  git("config", "uploadpack.allowFilter", "true");
  for (const option of ["--depth=1", "--filter=blob:none"]) {
    const clone = scratchFolder();
    git("clone", "--quiet", option, pathToFileURL(root).href, clone);
    expect(await commitsOf(clone, edit(LOSES))).toEqual([]);
  }
  expect(await commitsOf(scratchRepo().root, edit(LOSES))).toEqual([]);
  const onLate = vi.fn();
  expect(await findCautions(root, [edit(LOSES)], { deadlineMs: 0, onLate })).toEqual([]);
  expect(onLate).toHaveBeenCalled();
});

test("a dismissal lasts until it is undone, and an alarm needs no caution beside it", async () => {
  const { root, fix } = redirectRepo("Fix an open redirect");
  const folder = scratchFolder();
  const memory = await memoryOf(root, folder);
  const undo = [edit(FIXED.replace(GUARD, ""))];
  await memory.dismissCaution(fix.slice(0, 8));
  expect(await (await memoryOf(root, folder)).cautions(undo)).toEqual([]);
  await memory.dismissCaution(fix, { undo: true });
  expect(await memory.cautions(undo)).toMatchObject([{ commit: fix }]);

  const learned = await memoryOf(root);
  await learned.learnHistory();
  const [alarm] = await learned.checkChange(undo[0]);
  expect(alarm.commit).toBe(fix);
  expect(await learned.cautions(undo)).toEqual([]);
  await learned.dismiss(alarm.lessonId);
  expect(await learned.cautions(undo)).toEqual([]);
});

test("a change may be a diff, a whole file or a whole function, and applied or not", async () => {
  const { root, write } = redirectRepo();
  const memory = await memoryOf(root);
  const count = async (code, path?) => (await memory.cautionsOfCode(code, { path })).length;
  const hunk = `@@ -1 +1 @@\n   if (!url) return "/";\n-${GUARD}`;
  const shown = async () => [
    await count(`--- a/${PATH}\n+++ b/${PATH}\n${hunk}`),
    await count(hunk, `${root}/${PATH}`),
    await count(FIXED.replace(GUARD, ""), PATH),
  ];
  expect(await shown()).toEqual([1, 1, 1]);
  expect(await count(LOSES, PATH)).toBe(1);
  expect(await count(LOSES.split("\n\n")[0], PATH)).toBe(1);
  expect(await count(KEEPS.split("\n\n")[0], PATH)).toBe(0);
  expect(await count(FIXED.split("\n").slice(0, 3).join("\n"), PATH)).toBe(0);
  expect(await count("audit.record(request.user, target);", PATH)).toBe(0);
  expect(await count(LOSES)).toBe(0);
  write({ [PATH]: FIXED.replace(GUARD, "") });
  expect(await shown()).toEqual([1, 1, 1]);
});

test("the fixes in a file go by its lines as they are now", async () => {
  const { root, fix } = redirectRepo();
  const text = `// Routes.\n\n${FIXED}`;
  expect(await fixesIn(root, { path: PATH, text })).toMatchObject([
    { lines: [6], commit: fix, subject: SUBJECT, test: TEST },
  ]);
  expect(await fixesIn(root, { path: PATH, text }, { from: 1, to: 5 })).toEqual([]);
  expect(await fixesIn(root, { path: "src/new.js", text })).toEqual([]);
});
