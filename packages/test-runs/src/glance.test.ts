import fc from "fast-check";
import { expect, test } from "vitest";
import { glanceAt } from "./glance.ts";

test.each([
  "ls -la && cat a.js | head -5",
  "grep -rn 'a > b' src 2>/dev/null",
  "git -C api status; git stash list",
  "sed -n 1,20p a.js",
  'for f in $(ls src); do wc -l "$f"; done',
  "find . -name '*.go' | xargs grep -l pytest",
  "gh run view 12 --log-failed | tail",
  "# npm test > out\necho 'npm test' >&2",
])("%j only reads", (line) => {
  expect(glanceAt(line)).toEqual({ mayRun: false, effect: "reads", paths: [] });
});

test.each([
  ["sed -i '' 's/a|b/c;/' x.js y.js", ["x.js", "y.js"]],
  ["cd api && perl -pi -e 's/a/b/' x.pl", ["api/x.pl"]],
  ["(cd api; touch a); touch b", ["api/a", "b"]],
  ["cat > 'my file.py' <<'EOF'\nrm other\nEOF", ["my file.py"]],
  ["cat <<EOF >> a.txt\r\nx\r\nEOF\r\nrm b", ["a.txt", "b"]],
  ["echo x | tee -a a.txt", ["a.txt"]],
  ["git apply <<EOF\n--- a/x.go\n+++ b/x.go\nEOF", ["x.go"]],
  ["patch -p1 < fix.diff", []],
  ["mv a b; cp -r c d; rm -f *.tmp $X", ["a", "b", "d"]],
  ["npx prettier --write src/a.ts", ["src/a.ts"]],
  ["mise run fmt", []],
  ["grep -rl old . | xargs sed -i s/old/new/", []],
  [`python3 -c "open('a.py', 'w').write('x')"`, ["a.py"]],
  ["python - <<EOF\np.write_text(s)\nEOF", []],
  ["python apply_fix.py", []],
  [`bash -lc "cd web && rm a"`, ["web/a"]],
  ["git stash pop", []],
])("%j writes %j", (line, paths) => {
  expect(glanceAt(line)).toMatchObject({ effect: "writes", paths });
});

test.each([
  ["npm test > /dev/null 2>&1", true],
  ["out=$(go test ./...)", true],
  ["docker compose exec -T api pytest", true],
  ["cargo fmt --check", true],
  ["python -c 'print(open(\"a\").read())'", true],
  [`git commit -m "$(cat <<'EOF'\nDon't (npm test\nEOF\n)"`, false],
  ["docker logs api", false],
  ["npm install jest", false],
])("%j may do anything, and may be a run: %s", (line, mayRun) => {
  expect(glanceAt(line)).toMatchObject({ mayRun, effect: "unknown", paths: [] });
});

test("paths start from the given folder", () => {
  expect(glanceAt("cd ../web && rm a /tmp/b", "/shop/api").paths).toEqual([
    "/shop/web/a",
    "/tmp/b",
  ]);
});

test("any line is read without a throw", () => {
  const piece = fc.constantFrom(
    ..."( ) $( ' \" \\ ` << EOF \n | && & > 2>&1 sh -c do done { } a cd".split(" "),
    " ",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(glanceAt(pieces.join(""))).toHaveProperty("effect");
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["cd src && sed -i s/a/b/ x.js && cat y.js > z.js", true],
  ["rm a.js *.tmp", undefined],
  ["echo 1 > a.js; node generate.js", undefined],
  ["git checkout main", undefined],
])("whether %s names all that it writes", (line, expected) => {
  expect(glanceAt(line).namesAll).toBe(expected);
});

test.each([
  ["git add -A && git commit -m Work && git push", true],
  ["git stash pop || git reset --merge", true],
  ["git stash && npm test; git stash pop", undefined],
  ["git apply fix.patch", undefined],
  ["git status", undefined],
])("whether %s is only git's own business", (line, expected) => {
  expect(glanceAt(line).isOnlyGit).toBe(expected);
});

test.each([
  ["cd api && pnpm add zod", true],
  ["python3 -m pip install -U requests", true],
  ["docker compose up -d db", true],
  ["python manage.py migrate", true],
  ["grep -r migrate src", undefined],
  ["go test ./migrate", undefined],
  ["npm run build", undefined],
])("%j changes the set-up: %s", (line, expected) => {
  expect(glanceAt(line).changesSetup).toBe(expected);
});
