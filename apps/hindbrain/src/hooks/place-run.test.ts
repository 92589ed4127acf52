import { homedir } from "node:os";
import { join } from "node:path";
import { scratchFolder, scratchRepo } from "@x/testing";
import { realPath } from "@x/workspace/project";
import { expect, test } from "vitest";
import { placeRun } from "./place-run.ts";

test.each([
  ["", "cd my\\ api && npm test", "cd my api && npm test"],
  ["my api", 'cd "my api" && npm test', "cd my api && npm test"],
  ["", "cd .. && npm test", "npm test"],
  ["", "cd $OTHER && npm test", "cd $OTHER && npm test"],
  ["", "cd /since/removed && npm test", "cd /since/removed && npm test"],
])("from %j, %j is %j", (start, commandKey, placed) => {
  const { root } = scratchRepo({ "my api/a.js": "" });
  expect(placeRun({ commandKey }, join(root, start)).run.commandKey).toBe(placed);
});

test("a run outside the project is not the project's", () => {
  const [{ root }, elsewhere] = [scratchRepo({ "a.js": "" }), scratchFolder()];
  const place = (move) => placeRun({ commandKey: `cd ${move} && npm test` }, root);
  expect(place(elsewhere).project.id).toBe("none");
  expect(place("~").folder).toBe(realPath(homedir()));
});
