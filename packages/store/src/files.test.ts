import {
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import { expect, test } from "vitest";
import { readTextFile, writeFileAtomic } from "./files.ts";

test("reads text without its byte-order mark, and names the cause when it cannot", () => {
  const path = join(scratchFolder(), "a.txt");
  expect(() => readTextFile(path)).toThrow("There is no file");
  writeFileSync(path, "\ufeffcafé");
  expect(readTextFile(path)).toBe("café");
  expect(() => readTextFile(path, 3)).toThrow("limit of 3 bytes");
  writeFileSync(path, "\ufeffcafé", "utf16le");
  expect(() => readTextFile(path)).toThrow("not UTF-8");
});

test("writing into a missing folder names that folder", () => {
  const folder = join(scratchFolder(), "missing");
  expect(() => writeFileAtomic(join(folder, "a.txt"), "")).toThrow(`There is no folder ${folder}.`);
});

test("replacing a file keeps its link and its permissions, and leaves no draft", () => {
  const folder = scratchFolder();
  const [real, link] = [join(folder, "real"), join(folder, "link")];
  writeFileSync(real, "old", { mode: 0o640 });
  symlinkSync(real, link);
  writeFileAtomic(link, "new");
  expect(readFileSync(real, "utf8")).toBe("new");
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(statSync(real).mode & 0o777).toBe(0o640);
  expect(readdirSync(folder)).toEqual(["link", "real"]);
});

test.skipIf(process.platform === "win32")("a device that never ends obeys the size limit", () => {
  expect(() => readTextFile("/dev/zero", 100_000)).toThrow("larger than the limit");
  expect(readTextFile("/dev/null")).toBe("");
});
