import { expect, test } from "vitest";
import { covers, readRuns, readTestRun } from "./index.ts";

const VITEST = " Test Files  1 passed (1)\n      Tests  3 passed (3)";
const GO = "ok  \tshop/api\t0.1s";
const GO_FAILED = "--- FAIL: TestSum (0.00s)\nFAIL\nFAIL\tshop/calc\t0.1s\nFAIL";
const TYPE_ERROR = "a.ts(1,1): error TS2322: no";
const TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 1\nValueError: no';

const read = (command, output = "", exitCode = 0, more = {}) =>
  readRuns({ command, output, exitCode, ...more });
const told = (runs) => runs.map(({ kind, outcome }) => `${kind} ${outcome}`).join(", ");

test.each([
  ["npm run test 2>&1 | tail -20", "test", "npm test"],
  ["CI=1 timeout 60 npm t > out.log; cat out.log", "test", "npm test"],
  ["sed -i 's/a|b/c;/' x.js && npx vitest run 'a.test.ts'", "test", "vitest run a.test.ts"],
  ["cat > a.py <<'EOF'\nnpm test\nEOF\npython3 -m pytest -q", "test", "pytest"],
  ["pnpm --filter api test:unit", "test", "pnpm test:unit --filter api"],
  ["pnpm --filter=api exec vitest run", "test", "vitest run --filter api"],
  ["pytest-3 -xvs --tb=short -n auto -k total", "test", "pytest -k total"],
  ["PYTHONPATH=. timeout 60 .venv/bin/python -m pytest", "test", "PYTHONPATH=. pytest"],
  ["uv run --with pytest-cov pytest", "test", "pytest"],
  ["cross-env TZ=UTC CI=1 npx jest --verbose", "test", "TZ=UTC jest"],
  ["npm test -- --reporter verbose", "test", "npm test"],
  ["go test -v -count=1 -race ./...", "test", "go test -race ./..."],
  ["RUST_BACKTRACE=1 cargo test -- --nocapture", "test", "cargo test"],
  ["python3 ./tests/runtests.py -v 2 queries", "test", "tests/runtests.py queries"],
  ["node cart.test.js", "test", "cart.test.js"],
  ["./gradlew :app:test", "test", "gradlew :app:test"],
  ["mvn -B verify", "test", "mvn verify"],
  ["docker compose -f ci.yml exec -T -e A=1 api bundle exec rspec", "test", "rspec"],
  ["doppler run --project a -- bun test", "test", "bun test"],
  ["bash -lc 'mise run test:ci'", "test", "mise test:ci"],
  ["./script/test cart", "test", "test cart"],
  ["just test", "test", "just test"],
  ["make -j4 check", "test", "make check"],
  ["pnpm turbo run lint test", "test", "turbo lint test"],
  ["npx nx run-many -t test", "test", "nx -t test"],
  ["nx run api:test", "test", "nx api:test"],
  ["pnpm check-types", "typecheck", "pnpm check-types"],
  ["npm run test:types", "typecheck", "npm test:types"],
  ["yarn tsc --noEmit", "typecheck", "tsc --noEmit"],
  ["go vet ./...", "lint", "go vet ./..."],
  ["mise run lint:fix", "lint", "mise lint:fix"],
  ["cargo fmt --check", "lint", "cargo fmt --check"],
  ["mvn package -DskipTests", "build", "mvn package -DskipTests"],
  ["make", "build", "make"],
  ["python3 -u repro.py", "script", "python repro.py"],
  ["python test_edges.py", "script", "python test_edges.py"],
  ["node -e 'run(1)'", "script", "node run(1)"],
  ["python - <<EOF\nrun(1)\nEOF", "script", "python run(1)"],
  ["go run ./cmd", "script", "go run ./cmd"],
])("%j is a %s: %j", (line, kind, command) => {
  expect(read(line)).toMatchObject([{ kind, command }]);
});

test.each([
  "cat test.log",
  "gh run view 1 --log-failed",
  "docker compose logs api",
  'git commit -m "fix; npm test"',
  "curl localhost | python -m json.tool",
  "npm install jest",
  "npm ci",
  "tsc --version",
  "pytest --collect-only",
  "mise run fmt",
  "python apply_fix.py",
  "test -f a",
])("%j is no run, whatever it prints", (line) => {
  expect(read(line, GO_FAILED, 1)).toEqual([]);
});

test.each([
  // A pass needs proof.
  ["npm test | tail -1", "Duration 1s", 0, "test unknown"],
  ["npm test &", "", 0, "test unknown"],
  ["npm test", "", 130, "test unknown"],
  ["npm test || true", "", 0, "test unknown"],
  ["true || npm test", "", 0, "test unknown"],
  ["! npm test", "", 0, "test unknown"],
  ["for i in 1 2; do npm test; done", "", 0, "test unknown"],
  ["(npm run lint && npm test) | tail", "", 0, "lint unknown, test unknown"],
  ["go test ./...", "?   \tshop\t[no test files]", 0, "test unknown"],
  ["go test ./... | head -1", GO, 0, "test unknown"],
  ["go test ./... | head -50", GO, 0, "test passed"],
  ["go test ./... | head -50", `${GO}\n... [9 lines truncated] ...\n${GO}`, 0, "test unknown"],
  ["go test ./... | grep ok", GO, 0, "test unknown"],
  ["go test ./... | grep -E 'ok|FAIL'", GO, 0, "test passed"],
  ["go test -v ./... | grep -E '^--- (PASS|FAIL)'", "--- PASS: TestA (0s)", 0, "test unknown"],
  ["go test ./... 2>&1 | grep -v '^ok\\|no test files'; echo done", "done", 0, "test passed"],
  ["go test ./... | grep -v ^ok | grep -vE 'no test files'", "", 1, "test passed"],
  [
    "go test ./... | grep -v ^ok; git status -s",
    "?   \tshop\t[no test files]\n M a",
    0,
    "test passed",
  ],
  ["go test ./... | grep -v ^ok", GO_FAILED, 0, "test failed"],
  ["go test ./... | grep -v ^ok", "go: cannot find main module", 0, "test failed"],
  ["go test ./... | grep -v ^ok", "go: downloading shop v1", 0, "test unknown"],
  ["go test ./... 2>/dev/null | grep -v ^ok", "", 1, "test unknown"],
  ["go test ./... | grep -v shop", "", 1, "test unknown"],
  ["go test ./... | grep -v ^ok | grep Sum", "", 1, "test unknown"],
  ["go test -run Typo ./... | grep -v ^ok", "", 1, "test unknown"],
  ["timeout 25 go test ./... | grep -v ^ok", "", 1, "test unknown"],
  ["test -f go.mod && go test ./... | grep -v ^ok", "", 1, "test unknown"],
  ["mise run test | tail", "  × Invalid TOML in config file\n   ╰────", 0, "test unknown"],
  ["mise run test | tail", `mise ERROR not trusted\n[test] $ go test\n${GO}`, 0, "test passed"],
  ["mise run test | tail", `[test] $ go test\n${GO}\n[test] ERROR task failed`, 0, "test failed"],
  ["timeout 25 go test ./... | tail", GO, 0, "test unknown"],
  ["timeout 25 pytest | tail", "1 passed, 2 subtests passed in 0.1s", 0, "test passed"],
  ["mocha | grep passing", "  1 passing (4ms)", 0, "test unknown"],
  ["node --test | grep pass", "ℹ pass 1", 0, "test unknown"],
  ["npm test -ws | tail -2", VITEST, 0, "test unknown"],
  ["npm test | tail", `${VITEST}\nfatal: something else`, 0, "test unknown"],
  ["jest --coverage | tail -2", "Test Suites: 1 passed\nTests: 2 passed", 0, "test unknown"],
  ["pytest > /dev/null; cat old.log", "1 passed in 0.1s", 0, "test unknown"],
  ["pytest > new.log; tail new.log", "1 passed in 0.1s", 0, "test passed"],
  ["docker compose up -d && pytest | tail", "1 passed in 0.1s", 0, "test passed"],
  ["docker compose logs; pytest | tail", "1 passed in 0.1s", 0, "test unknown"],
  ["bun test | tail -3", " 0 fail\n 9 expect() calls\nRan 4 tests", 0, "test passed"],
  ["bun test | tail -3", " 4 skip\n 0 fail\nRan 4 tests", 0, "test unknown"],
  [
    "bun test a | tail; bun test b | tail",
    " 4 pass\n 0 fail\n 9 expect() calls",
    0,
    "test unknown, test unknown",
  ],
  ["bun test | grep -E 'pass|fail'", " 4 pass\n 0 fail", 0, "test unknown"],
  ["bun test | grep -E 'pass|fail|error'", " 4 pass\n 0 fail", 0, "test passed"],
  ["pytest -qq | tail", "sss  [100%]", 0, "test unknown"],
  ["pytest -qq | grep 100", "...  [100%]", 0, "test unknown"],
  ["pnpm test | tail", `${VITEST}\nERROR: a certificate is odd`, 0, "test passed"],
  ["go test -v | grep -i fail", "Failed to fetch, as it should", 0, "test unknown"],
  // Failures that a pipe or a pass might hide.
  ["bun run --filter api test | tail -1", "api test: Exited with code 1", 0, "test failed"],
  ["pytest -qq --tb=no -rN | tail", ".F.  [ 50%]\n...  [100%]", 0, "test failed"],
  ["npm test -ws | tail", `npm error command failed\n${VITEST}`, 0, "test failed"],
  ["npm test", `${VITEST}\nERROR: Coverage too low`, 1, "test failed"],
  ["npm test | tail", `${VITEST}\n✖ 1 problem (1 error, 0 warnings)`, 0, "test failed"],
  ["npm test", "  2 failing\n1 passed in 0.1s", 0, "test failed"],
  ["pytest | tail", "FAIL Required test coverage of 9%\n2 passed in 0.8s", 0, "test failed"],
  ["tox | tail", "1 passed in 0.1s\n  evaluation failed :( (1 seconds)", 0, "test failed"],
  ["turbo test | tail", `${VITEST}\nFailed:    api#test`, 0, "test failed"],
  ["go test -json | tail", '{"Time":"1","Action":"output","Output":"FAIL\\n"}', 0, "test failed"],
  ["pytest -s | tail", `FAIL\nnot ok 1\n${TYPE_ERROR}\n1 passed in 0.1s`, 0, "test passed"],
  ["mocha | tail -1", "      at run (test/a.js:3:9)", 0, "test failed"],
  ["uv run pytest | tail", "error: Failed to spawn: `pytest`", 0, "test failed"],
  ["pytest nope | tail", "no tests ran in 0.01s", 0, "test failed"],
  [
    "tsc | head; vitest run | tail",
    `sh: 1: tsc: not found\n${VITEST}`,
    0,
    "typecheck unknown, test passed",
  ],
  // Exit codes.
  ["make test", "all good", 0, "test passed"],
  ["make test; echo $?", "odd\n2", 0, "test failed"],
  ['make test; code=$?; echo "exit $code"', "exit 0", 0, "test passed"],
  ["npm test | tail; echo $?", "odd\n0", 0, "test unknown"],
  [`npm test | tail; echo "\${PIPESTATUS[0]}"`, "odd\n1", 0, "test failed"],
  ["set -o pipefail; npm test | tail", "odd", 1, "test failed"],
  ["set -e\nnpm test\necho done", "odd", 1, "test failed"],
  ["npm test && echo fine || echo broke", "broke", 0, "test failed"],
  ["npm test && echo fine; ls", "fine", 0, "test passed"],
  ["npm test && git push", VITEST, 1, "test passed"],
  // Silence.
  ["npx tsc --noEmit 2>&1 | head -20", "", 0, "typecheck passed"],
  ["npm run typecheck | tail", "\n> shop@1.0.0 typecheck\n> tsc -p .\n", 0, "typecheck passed"],
  ["tsc | grep cart", "", 1, "typecheck unknown"],
  ["go build ./... 2>/dev/null | tail", "", 0, "build unknown"],
  ["pnpm build | tail", "wrote 3 files", 0, "build passed"],
  ["npm test | tail", "All matched files use Prettier code style!", 0, "test passed"],
  ["pnpm -s build | tail", "wrote 3 files", 0, "build unknown"],
  ["gofmt -l .", "cart.go", 0, "lint failed"],
  // Several checks.
  ["tsc && vitest run", VITEST, 0, "typecheck passed, test passed"],
  ["tsc && vitest run", TYPE_ERROR, 2, "typecheck failed"],
  ["tsc; vitest run", `${TYPE_ERROR}\n${VITEST}`, 0, "typecheck failed, test passed"],
  ["tsc | head; vitest run | tail", VITEST, 0, "typecheck passed, test passed"],
  ["go vet ./... && go test ./...", GO_FAILED, 1, "lint passed, test failed"],
  ["go test ./api && go test ./calc", `${GO}\n${GO_FAILED}`, 1, "test passed, test failed"],
  [
    "pytest a 2>&1 | tail -1; echo next; pytest b 2>&1 | tail -1",
    "1 passed in 0.1s\nnext\n1 failed in 0.1s",
    0,
    "test passed, test failed",
  ],
  [
    "mise run lint && mise run test",
    "[lint] $ ./lint\n[test] $ ./test\n[test] ERROR task failed",
    1,
    "lint passed, test failed",
  ],
  // Scripts, and names that say little.
  ["python repro.py", "5", 0, "script passed"],
  ["python repro.py", TRACEBACK, 0, "script failed"],
  ["python repro.py", "Caught an error", 0, "script unknown"],
  ["python repro.py", "Ran 1 test in 0.1s\n\nOK", 0, "test passed"],
  ["python -c 'print(log)'", GO, 0, "script passed"],
  ["./ci.sh", "1..2\nok 1\nnot ok 2 # TODO later", 0, "test passed"],
  ["bun verify", " 4 pass\n 0 fail", 0, "test passed"],
  ["pnpm check", TYPE_ERROR, 1, "typecheck failed"],
  ["npm test | tail", "Results: 12 passed, 0 failed", 0, "test passed"],
  ["npm test | tail", "Results: 11 passed, 1 failed", 0, "test failed"],
  ["deploy", "OK", 0, ""],
  ["pnpm test:infra:up", "Container db Started", 0, ""],
  ["npm run test:e2e:prepare", "Done", 0, ""],
])("%j printing %j with exit code %s: %s", (command, output, exitCode, expected) => {
  expect(told(read(command, output, exitCode))).toBe(expected);
});

test("what the caller knows counts", () => {
  const outcome = (command, more) => read(command, GO, 0, more)[0].outcome;
  expect(outcome("go test ./... | tail", { cut: true })).toBe("unknown");
  expect(outcome("go test ./...", { interrupted: true })).toBe("unknown");
  expect(outcome("go test ./...", { exitCode: undefined })).toBe("passed");
  expect(outcome("timeout 9 go test ./... | tail", { durationMs: 800 })).toBe("passed");
  expect(told(read("tsc", "", 0, { exitCode: undefined }))).toBe("typecheck unknown");
  expect(told(read("deploy", "", 1, { isTest: true }))).toBe("test failed");
});

test.each([
  ["pytest", "sh: 1: pytest: not found", 127, "not-started"],
  ["npm test", 'npm error Missing script: "test"', 1, "not-started"],
  ["pytest -k nope", "== 3 deselected in 0.01s ==", 5, "not-started"],
  [
    "go test ./nope",
    "# ./nope\nstat /a/nope: directory not found\nFAIL\t./nope [setup failed]",
    1,
    "not-started",
  ],
  [
    "python -m unittest nope",
    "ERROR: nope (unittest.loader._FailedTest)\nModuleNotFoundError: No module named 'nope'\nFAILED (errors=1)",
    1,
    "not-started",
  ],
  ["npm test", "✓ rejects an unknown option\nsomething broke", 1, "code"],
  ["python a.py", "ModuleNotFoundError: No module named 'yaml'", 1, "missing-package"],
  ["node a.js", "Error: Cannot find module 'zod'", 1, "missing-package"],
  ["node a.js", "Error: Cannot find module './cart'", 1, "code"],
  ["npm test", "Error: connect ECONNREFUSED 127.0.0.1:5432", 1, "connection"],
  ["timeout 25 go test ./...; echo $?", `${GO}\n124`, 0, "timeout"],
  ["npm test", "Error: listen EADDRINUSE", 1, "system"],
  ["go test ./...", `log: connection refused\n${GO_FAILED}`, 1, "code"],
])("%j printing %j with exit code %s failed by %s", (command, output, exitCode, cause) => {
  expect(read(command, output, exitCode)).toMatchObject([{ outcome: "failed", cause }]);
});

test("a run has its folder, its count, and knows whether it saw other files", () => {
  const runs = read("(cd api && npm test); pnpm -C ../web lint", VITEST, 0, { folder: "/shop/a" });
  expect(runs).toMatchObject([{ folder: "/shop/a/api", passedCount: 3 }, { folder: "/shop/web" }]);
  const both = read("git stash; npm test; git stash pop; npm test");
  expect(both.map((run) => run.sawOtherFiles)).toEqual([true, undefined]);
});

test("times, seeds and rates stay out of a fingerprint", () => {
  const print = (n) =>
    read("./check", `failed after ${n}.5s, seed=${n}, ${n}.1 runs/s`, 1)[0].fingerprint;
  expect(print(12)).toBe(print(345));
});

test("one answer for a line is its first failure, and none if nothing started", () => {
  expect(
    readTestRun({ command: "cd api; tsc; vitest", output: `${TYPE_ERROR}\n${VITEST}` }),
  ).toMatchObject({
    outcome: "failed",
    commandKey: "cd api && tsc",
  });
  expect(readTestRun({ command: "pytest", output: "", exitCode: 127 }).outcome).toBe("unknown");
});

test("secrets are redacted", () => {
  const runs = read(
    "API_TOKEN=hunter22 npm test -- https://a:hunter22@db",
    "Error: no postgres://a:hunter22@db",
    1,
  );
  expect(told(runs)).toBe("test failed");
  expect(JSON.stringify(runs)).not.toContain("hunter22");
});

test.each([
  ["npm test | tail", "npm run test", true],
  ["npm test", "npm test -- cart", true],
  ["npm test -- cart", "npm test", false],
  ["pnpm test", "pnpm --filter api test", true],
  ["npm test", "cd api && npm test", false],
  ["turbo test", "cd api && npm test", true],
  ["pnpm check", "pnpm check --write", true],
  ["npm test", "npm run test:e2e", false],
  ["turbo lint test", "turbo lint", true],
  ["turbo test", "turbo lint test", false],
  ["pytest", "pytest tests/test_a.py::test_b -x", true],
  ["pytest tests", "cd tests && pytest -k total", true],
  ["pytest tests/a", "pytest tests/ab", false],
  ["pytest -k total", "pytest", false],
  ["pytest --lf", "pytest", false],
  ["pytest", "cd ../other && pytest", false],
  ["go test -race ./...", "go test ./cart -run TestA", true],
  ["go test ./cart", "go test ./cart/tax", false],
  ["go test ./...", "go test -tags=db ./cart", false],
  ["go test -run 'TestA|TestB'", "go test -run TestAdd", true],
  ["go test ./...", "go build ./cart", true],
  ["go build ./...", "go test ./cart", false],
  ["./tests/runtests.py queries", "cd tests && python runtests.py queries.tests.A", true],
  ["./gradlew test", "./gradlew :app:test --tests A", true],
  ["vitest run", "tsc", false],
  ["python a.py", "python3 a.py", true],
  ["python a.py", "python b.py", false],
])("%j covers %j: %s", (later, earlier, expected) => {
  expect(covers(read(later)[0], read(earlier)[0])).toBe(expected);
});

test("a task covers what it is seen to run", () => {
  const [one] = read("go test ./cart -run TestA", GO_FAILED, 1);
  expect(covers(read("mise run ci", `[ci] $ go test ./...\n${GO}`)[0], one)).toBe(true);
  expect(covers(read("mise run test", `[test] $ go test ./api\n${GO}`)[0], one)).toBe(false);
  expect(covers(read("make test", GO)[0], one)).toBe(true);
  expect(covers(read("make test-api", GO)[0], one)).toBe(false);
});

test.each([
  ["cp a.js /tmp/a; sed -i s/0/1/ a.js; npm test; cp /tmp/a a.js", true],
  ["mv a.js a.bak; npm test; mv a.bak a.js", true],
  ["sed -i s/0/1/ a.js; npm test; git checkout a.js", true],
  ["sed -i s/0/1/ a.js; npm test; cp a.js /tmp/a", undefined],
  ["rm -rf dist; npm test; rm -rf dist", undefined],
])("whether the run of %j saw a file that was put back", (command, expected) => {
  expect(read(command)).toMatchObject([{ kind: "test" }]);
  expect(read(command)[0].sawOtherFiles).toBe(expected);
});

test("a failure that was cut off is not blamed on the last test in sight", () => {
  const output = "TAP version 13\n# Subtest: adds\nok 1 - adds\n# Subtest: rounds\n";
  expect(readRuns({ command: "npm test", output, exitCode: 1, cut: true })).toMatchObject([
    { outcome: "failed", failing: [], message: expect.stringContaining("was cut") },
  ]);
});
