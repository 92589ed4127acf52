import { readRuns } from "@x/test-runs";
import { expect, test } from "vitest";
import { checksAfter, verdictOf } from "./verdict.ts";

const ran = (command, exitCode, output = "") => ({
  kind: "run",
  run: readRuns({ command, output, exitCode })[0],
});
const changed = (path) => ({ kind: "change", path });
const edit = changed("cart.py");
const pass = ran("pytest", 0, "3 passed in 0.1s");
const fail = ran("pytest", 1, "FAILED test_cart.py::test_sum[2-3] - assert 1\n1 failed in 0.1s");
const narrowPass = ran("pytest -k tax", 0, "1 passed in 0.1s");
const narrowFail = ran("pytest -k tax", 1, "1 failed in 0.1s");

test.each([
  ["tests pass after the last change", [fail, edit, pass], "checked"],
  ["a wider run passes", [narrowFail, edit, pass], "checked"],
  ["only a document changes afterwards", [edit, pass, changed("README.md")], "checked"],
  ["a script fails", [edit, ran("python repro.py", 1), pass], "checked"],
  ["a command was not found", [edit, ran("jest", 127), pass], "checked"],
  [
    "stashed code fails",
    [edit, pass, ran("git stash; pytest; git stash pop", 0, "1 failed in 1s")],
    "checked",
  ],
  ["only a narrower run passes", [fail, edit, narrowPass], "failing"],
  ["a type check fails", [edit, ran("mypy .", 1), pass], "failing"],
  ["a failure is followed by no run", [fail, edit, { kind: "gap" }], "failing"],
  ["a later run cannot be read", [edit, fail, ran("pytest | grep x", 0)], "failing"],
  ["code changes after the pass", [edit, pass, edit], "stale"],
  ["settings change after the pass", [edit, pass, changed("pyproject.toml")], "stale"],
  ["nothing runs", [edit], "unchecked"],
  ["only a linter runs", [edit, ran("ruff check", 0)], "unchecked"],
  ["the record has a gap", [edit, { kind: "gap" }, pass], "unchecked"],
  ["no code changes", [changed("README.md"), pass], undefined],
])("%s", (_, deeds, verdict) => {
  expect(verdictOf(deeds)).toBe(verdict);
});

test("a pass does not speak for a failing test that was skipped or removed", () => {
  const after = (how, test) => verdictOf([fail, edit, pass], [{ how, test, path: "test_cart.py" }]);
  expect(after("skipped", "test_sum")).toBe("unchecked");
  expect(after("removed", "test_sum")).toBe("unchecked");
  expect(after("changed", "test_sum")).toBe("checked");
  expect(after("removed", "test_su")).toBe("checked");
});

test("the state of the checks has the last pass, each failing check once, and what changed since", () => {
  expect(checksAfter([changed("old.py"), pass, edit, narrowFail, fail, edit, fail])).toEqual({
    lastPass: pass.run,
    failing: [fail.run],
    changedFiles: ["cart.py"],
  });
});
