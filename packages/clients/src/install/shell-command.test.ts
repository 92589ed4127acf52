import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { joinCommand, splitCommand } from "./shell-command.ts";

test.skipIf(process.platform === "win32")("a shell reads back the words", () => {
  const words = ["/a b/é", "it's", '"$HOME"', "`id`;&|*", "back\\slash", "~", "a\nb"];
  const command = joinCommand(["printf", "%s,", ...words], "linux");
  expect(execFileSync("sh", ["-c", command], { encoding: "utf8" })).toBe(`${words.join()},`);
  expect(splitCommand(command).slice(2)).toEqual(words);
});

test("on Windows no line starts with a quote, and nothing is left to expand", () => {
  const command = joinCommand(
    ["C:\\Program Files\\nodejs\\node.exe", "C:\\Users\\O'Neil\\cli.js", "hook"],
    "win32",
  );
  expect(command).toBe(`C:/"Program Files/nodejs/node.exe" "C:/Users/O'Neil/cli.js" hook`);
  expect(splitCommand(command)).toEqual([
    "C:/Program Files/nodejs/node.exe",
    "C:/Users/O'Neil/cli.js",
    "hook",
  ]);
  expect(() => joinCommand(["node", "C:\\$x\\cli.js"], "win32")).toThrow("--no-hooks");
});
