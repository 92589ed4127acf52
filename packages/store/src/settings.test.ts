import { existsSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { scratchFolder, writeFiles } from "@x/testing";
import { beforeEach, expect, test } from "vitest";
import { expandHome } from "./files.ts";
import {
  changeSettings,
  findDisagreements,
  foldersToCarry,
  readSettings,
  settingsPath,
} from "./settings.ts";

const shop = { id: "shop", name: "Shop" };
const saveFile = (text: string) => writeFiles(homedir(), { ".hindbrain/settings.json": text });
const placeholder = (name: string) => `\${${name}}`;

beforeEach(() => rmSync(join(homedir(), ".hindbrain"), { recursive: true, force: true }));

test("a variable wins over the file, and the file over the default", () => {
  expect(readSettings({}).get("lessonsFolder")).toBe(join(homedir(), ".calyx"));
  changeSettings({ key: "lessonsFolder", value: undefined });
  expect(existsSync(join(homedir(), ".hindbrain"))).toBe(false);
  changeSettings({ key: "lessonsFolder", value: "~/lessons" });
  expect(readSettings({ CALYX_STORAGE_DIR: "" }).get("lessonsFolder")).toBe(
    join(homedir(), "lessons"),
  );
  expect(readSettings({ CALYX_STORAGE_DIR: "/other" }).find("lessonsFolder")).toEqual({
    value: expandHome("/other"),
    from: "variable",
  });
});

test("the narrowest scope wins, and removing every value leaves an empty file", () => {
  const scopes = [{}, { client: "codex" }, { project: shop }, { project: shop, client: "codex" }];
  for (const [at, scope] of scopes.entries()) {
    changeSettings({ key: "block", value: at % 2 === 0, ...scope });
    expect(readSettings({}).get("block", { project: shop, client: "codex" })).toBe(at % 2 === 0);
  }
  expect(readSettings({}).find("block", { project: { id: "blog" }, client: "cursor" })).toEqual({
    value: true,
    from: "all",
  });
  changeSettings(...scopes.map((scope) => ({ key: "block" as const, value: undefined, ...scope })));
  expect(readFileSync(settingsPath(), "utf8")).toBe("{}\n");
});

test("a project keeps what was set under a former id, until that is changed", () => {
  changeSettings({ key: "learn", value: false, project: shop });
  const project = { id: "linked", formerIds: ["shop"] };
  expect(readSettings({}).get("learn", { project })).toBe(false);
  changeSettings({ key: "learn", value: undefined, project });
  expect(readSettings({}).get("learn", { project })).toBe(true);
});

test("a file saved with a BOM and CRLF is read, and its unknown keys survive a change", () => {
  saveFile('\ufeff{\r\n"record": true,\r\n"later": [1]\r\n}\r\n');
  changeSettings({ key: "cautions", value: false });
  expect(JSON.parse(readFileSync(settingsPath(), "utf8"))).toEqual({
    record: true,
    later: [1],
    cautions: false,
  });
});

test.each(["{ broken", "[]", '{"projects": {"a": null}}', '{"mapsFolder": "maps"}'])(
  "%s is an error that names the file, and never means the default store",
  (text) => {
    saveFile(text);
    expect(() => readSettings({}).get("mapsFolder")).toThrow(settingsPath());
  },
);

test("one bad change stops them all", () => {
  expect(() =>
    changeSettings(
      { key: "block", value: true },
      { key: "mapsFolder", value: "/m", project: shop },
    ),
  ).toThrow("mapsFolder cannot be set for one project");
  expect(existsSync(settingsPath())).toBe(false);
});

test.each([
  placeholder("workspaceFolder"),
  `/data/${placeholder("env:USER")}/maps`,
  "$HOME/maps",
  "%APPDATA%\\maps",
  "{env:HOME}/maps",
])("%s is never taken for a folder", (path) => {
  const env = { SYNAPSE_DATA_DIR: path };
  expect(readSettings(env).find("mapsFolder").from).toBe("default");
  expect(() => expandHome(path)).toThrow("holds a variable");
  expect(findDisagreements([{ name: "Cursor", env }])).toEqual([expect.stringContaining(path)]);
});

test("a real folder may have such a name", () => {
  const folder = join(scratchFolder(), placeholder("name"));
  writeFiles(folder, { "a.txt": "" });
  expect(expandHome(folder)).toBe(folder);
});

test("carrying a server's folder makes the hooks agree with it", () => {
  const parts = [
    { name: "hooks", env: {} },
    { name: "calyx", server: "calyx", env: { CALYX_STORAGE_DIR: "~/a", SYNAPSE_DATA_DIR: "/x" } },
  ];
  expect(findDisagreements(parts)).toEqual([expect.stringContaining("one lessonsFolder")]);
  changeSettings(...foldersToCarry(parts));
  expect(findDisagreements(parts)).toEqual([]);
  expect(readSettings({}).get("lessonsFolder")).toBe(join(homedir(), "a"));

  const other = { name: "shell", env: { CALYX_STORAGE_DIR: "/b" } };
  expect(foldersToCarry([other])).toEqual([]);
  expect(findDisagreements([...parts, other])).toEqual([expect.stringContaining("(shell)")]);
});

test("nothing is carried when the variables name two folders", () => {
  const parts = ["/a", "/b"].map((name) => ({ name, env: { SYNAPSE_DATA_DIR: name } }));
  expect(foldersToCarry(parts)).toEqual([]);
  expect(foldersToCarry([{ name: "a", env: { SYNAPSE_DATA_DIR: ".synapse" } }])).toEqual([]);
});

test("a server with a coding state of its own disagrees with the hooks", () => {
  const server = (...args) => [{ name: "synapsen", server: "synapsen", env: {}, args }];
  expect(findDisagreements(server("--profile", "coding", "--state=/s.db"))).toHaveLength(1);
  expect(findDisagreements(server("--profile", "kira", "--state", "/s.db"))).toEqual([]);
});
