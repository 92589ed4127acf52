// The sample is a home after one recorded session, with its committed lessons and its team's
// database. `shown.json` is what the commands printed when it was made. Never make either again.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readActivity } from "@x/session/node";
import { runCli, scratchFolder, scratchRepo } from "@x/testing";
import { usePostgres } from "@x/testing/database";
import { NO_PROJECT } from "@x/workspace/project";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CLI } from "./agents.ts";

const SAMPLE = join(import.meta.dirname, "fixtures/format-2");
const read = (name) => readFileSync(join(SAMPLE, name), "utf8");
const shown = JSON.parse(read("shown.json"));

function sampleHome() {
  const home = scratchFolder();
  cpSync(join(SAMPLE, "home"), home, { recursive: true });
  return home;
}

/** Runs a command, and parses each JSON line or the one document that it prints. */
async function printed(words, home, cwd = home) {
  const { code, stdout, stderr } = await runCli(CLI, words.split(" "), {
    cwd,
    env: { HOME: home },
  });
  expect(code, stderr).toBe(0);
  return words.startsWith("calyx export")
    ? stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : JSON.parse(stdout);
}

test.each(Object.keys(shown))("a home of format 2 opens whole: %s", async (words) => {
  expect(await printed(words, sampleHome())).toMatchObject(shown[words]);
});

test("its log has what the hooks said", () => {
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2027, 0, 4));
  onTestFinished(() => clock.mockRestore());
  const project = { ...NO_PROJECT, id: "f1641527fcdf2059" };
  const { notices, lastHeard, damage } = readActivity(project, join(sampleHome(), ".hindbrain"));
  expect(notices.map(({ kind }) => kind)).toEqual(["receipt", "alarm", "lesson"]);
  expect([[...lastHeard.keys()], damage]).toEqual([["claude-code"], []]);
});

test("its committed lessons guard a new clone", async () => {
  const { root } = scratchRepo({
    ".hindbrain/lessons.jsonl": read("committed.jsonl"),
    "cart.js": JSON.parse(read("committed.jsonl")).failing,
  });
  const where = { cwd: root, env: { HOME: scratchFolder() } };
  const { code, stdout } = await runCli(CLI, ["check", "cart.js"], where);
  expect([code, stdout]).toEqual([1, expect.stringContaining("d188cc41f436")]);
});

describe("its team's database", () => {
  const server = usePostgres();

  test("gives a new member the lessons and the map", async () => {
    const postgres = await server();
    const url = await postgres.newDatabase();
    await postgres.sql(url, read("team.sql"));
    const [home, repo] = [scratchFolder(), scratchRepo({ "README.md": "A shop.\n" })];
    repo.git("remote", "add", "origin", "git@example.com:acme/shop.git");
    const run = (words) => printed(words, home, repo.root);
    await run(`team join ${url} --maps --yes --json`);

    const texts = (lessons) => lessons.map(({ id, failing, fixed }) => [id, failing, fixed]).sort();
    expect(texts(await run("calyx export"))).toEqual(texts(shown["calyx export --all-projects"]));
    const exportMap = "synapse export --whole mm_1N23VO4B";
    expect((await run(exportMap)).nodes).toMatchObject(shown[exportMap].nodes);
  });

  test("is still joined by a saved membership", async () => {
    const postgres = await server();
    const url = await postgres.newDatabase();
    await postgres.sql(url, read("team.sql"));
    const [home, repo] = [sampleHome(), scratchRepo({ "README.md": "A shop.\n" })];
    const run = (words) => printed(words, home, repo.root);
    const { id } = await run("project --json");
    const saved = read("teams.json")
      .replace("f1641527fcdf2059", id)
      .replace("postgres://member@db.example.com/shop", url);
    writeFileSync(join(home, ".hindbrain/teams.json"), saved);

    expect(await run("team status --json")).toMatchObject({
      name: "example.com/acme/shop",
      maps: true,
      acceptsComments: true,
    });
  });
});
