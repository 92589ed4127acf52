import { expect, test } from "vitest";
import { readCommand } from "./command.ts";

test.each([
  ["npm run test 2>&1 | tail -20", "npm test"],
  ["CI=1 timeout 60 npm t > out.log; cat out.log", "npm test"],
  ["sed -i 's/a|b/c;/' x.js && npx vitest run 'a.test.ts'", "vitest run a.test.ts"],
  ["cat > a.py <<'EOF'\nnpm test\nEOF\npython3 -m pytest -q", "pytest"],
  ["(cd api && cargo test)", "cd api && cargo test"],
  ["pnpm --filter api test:unit", "pnpm --filter api test:unit"],
  ["node --test", "node --test"],
  ["pytest-3 -xvs --tb=short -k total", "pytest -k total"],
  ["PYTHONPATH=. timeout 60 .venv/bin/python -m pytest", "PYTHONPATH=. pytest"],
  ["cross-env TZ=UTC CI=1 npx jest --verbose", "TZ=UTC jest"],
  ["npm test -- --reporter verbose", "npm test"],
  ["go test -v -count=1 -race ./...", "go test -race ./..."],
  ["RUST_BACKTRACE=1 cargo test -- --nocapture", "cargo test"],
  ["node cart.test.js", "node cart.test.js"],
  ["./gradlew clean test", "./gradlew clean test"],
])("%j runs tests, as %j", (line, key) => {
  expect(readCommand(line)).toMatchObject({ runsTests: true, onlyLooks: false, key });
});

test.each(["cat cart.test.js", 'git commit -m "fix; npm test"', "grep -r pytest . | head"])(
  "%j only looks",
  (line) => {
    expect(readCommand(line)).toMatchObject({ runsTests: false, onlyLooks: true });
  },
);

test.each(["npm install jest", "tsc --version", "test -f a", "./build.sh"])(
  "%j is no known test command",
  (line) => {
    expect(readCommand(line).runsTests).toBe(false);
  },
);

test("knows when the exit code or the files are not the run's own", () => {
  expect(readCommand("npm test 2>&1 && echo ok\n").keepsExitCode).toBe(true);
  expect(readCommand("npm test || true").keepsExitCode).toBe(false);
  expect(readCommand("git stash && npm test; git stash pop").swapsFiles).toBe(true);
});
