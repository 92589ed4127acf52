// Written once the detector's rules were fixed. Adjust no rule to these: write new ones instead.

import type { TraceSet } from "./trace.ts";

export const HELD_OUT: TraceSet = {
  stuck: [
    ["patches the source while the tests import the installed package", "a:n, *a:f, a:f, a:f, a:f"],
    [
      "an environment variable is unset, and it rewrites the client",
      "*a-g:c, a-g:c, types> ok, a-g:c, a-g:c",
    ],
    ["a circular import leaves a value undefined", "ok, *a-j:u, a-j:u, a-j:r, a-j:u, a-j:u"],
    ["fake timers are never advanced", "b:n, ok, *c:t5, c:t5, c:t9, c:t9, c:t5"],
    ["a fixture is cached between runs", "*a:d1 b:d1, a:d1 b:d1, a:d1 b:d1, a:d1 b:d1, ok"],
    ["the wrong Node version cannot parse the syntax", "*!2, !2, !2, !2, !2"],
    ["each repair of the file makes the other syntax error", "*!1, !3, !1, !3, !1"],
    [
      "floating-point sums, with one reordering after another",
      "a:f, *a:v4.9, a:v5.1, a:v4.9, a:v4.99, a:v5.1",
    ],
    ["escapes a string once more, then once less", "*a:s1, a:s2, a:s1, a:s3, a:s2"],
    [
      "trimming fixes the parser test and breaks the printer's",
      "*a:v1 c:v1, b:d1 c:v1, a:v1 c:v1, b:d2 c:v1, a:v2 c:v1",
    ],
    ["a default value pleases either the old tests or the new", "*a-d:v1, x-z:u, a-d:v1, x-z:u"],
    ["closes the connection too early, or never", "*a:c, b:t1, a:c, b:t1, a:c, b:t1"],
    ["special-cases each input, and the last one breaks again", "*a:v1, b:v2, c:v3, a:v4, b:v5"],
    [
      "silences errors with casts, and the same four remain",
      "a-k:r, *h-k:f, h-k:u, h-k:f, h-k:v1, h-k:u",
    ],
    [
      "reads a falling count, until it stops falling",
      "tail> a-m:v1, tail> e-m:v1, *tail> k-m:v1, tail> k-m:v2, tail> k-m:v3, tail> k-m:v4",
    ],
    [
      "rewrites the assertion instead of the code, and never gets it",
      "*a:v1, a:d1, a:v2, a:d2, a:v1",
    ],
    ["a refactoring spreads the damage", "ok, *a-b:u, a-e:u, a-e:f, a-i:f, a-i:u"],
    [
      "goes back and forth between the file and the suite",
      "*a:v1, one> a:v1, a:v1, one> a:v1, one> a:v1, a:v1",
    ],
    [
      "tries another filter or flag on every run",
      "*a:v1, one> a:v1, named> a:v1, verbose> a:v1, serial> a:v1, a:v1",
    ],
    ["stashes and reapplies its change, unsure what broke", "*a-c:v1, a:v1, a-c:v1, a:v1, a-c:v1"],
    [
      "three type errors that each fix only moves",
      "*types> a-c:r, types> a-b:r d:r, types> a-b:r e:r, types> a-c:r, types> a-b:r d:r",
    ],
    [
      "a lock is never released, and different tests wait on it",
      "*a:t1 b:t1, a:t1 c:t1, a:t1 b:t1, a:t1 d:t1, a:t1 b:t1",
    ],
    ["is stuck, gets out, and gets stuck on the next test", "*a:u, a:u, a:u, ok, b:v1, b:v1, b:v1"],
    ["every other attempt does not compile", "*a:v1, !1, a:v1, !4, a:v1, !3, a:v1"],
    ["changes the mock's shape blindly", "*a-c:u, a-c:f, a-c:u, a-c:d1, a-c:f"],
    ["a wrong path separator, while it blames the encoding", "c:n, c:f, *c:d2, c:d2, c:d2, c:d2"],
    [
      "breaks and reverts something else each time",
      "*a:v1, a:v1 b:u, a:v1, a:v1 c:f, a:v1, a:v1 d:r",
    ],
    [
      "the seed data is missing, and it loosens the queries",
      "*a-e:v0, a-e:v0, a-d:v0 e:v9, a-e:v0, a-e:v0",
    ],
    ["a recursion that stops one level early or late", "a:t1, *a:v2, a:v8, a:v2, a:v8"],
    ["upgrades a plugin that was never the cause", "ok, ok, *!4, !4, lint> ok, !4, !4"],
  ],
  redGreen: [
    ["reproduces a bug report, fixes it, and adds an edge case", "ok, a:v1, ok, b:u, ok"],
    ["table tests, a few rows at a time", "a-b:v1, ok, c-e:v1, e:v2, ok, f-g:v1, ok"],
    ["the new test has a typo of its own", "!3, a:f, a:v1, ok, !5, b:v1, ok"],
    ["stubs first, then fills in", "a-c:m, a-c:n, b-c:n, c:n, ok"],
    [
      "a quick file run for each cycle, and the suite at the end",
      "one> a:n, one> ok, one> b:n, one> ok, one> c:f, one> c:v1, one> ok, ok",
    ],
    ["changes behaviour on purpose, then updates the old tests", "ok, a-f:v1, d-f:v1, ok"],
    ["mutates the code to prove each test", "ok, a:v1, ok, b:v1, ok, a-b:u, ok"],
    [
      "two broken tests are not its business",
      "y-z:c, a:n y-z:c, y-z:c, b:f y-z:c, b:v1 y-z:c, y-z:c",
    ],
    [
      "types and tests take turns",
      "types> a:r, types> ok, b:v1, ok, types> c:r, types> ok, d:v1, ok",
    ],
    ["a property test finds a new counterexample after each fix", "a:v1, a:v7, ok, a:v3, ok"],
    ["reverts to be sure that the test failed before", "a:v1, ok, a:v1, ok"],
    [
      "the outer test stays red while inner ones cycle in their own file",
      "z:n, one> a:n, one> ok, one> b:n, one> ok, z:v1, one> c:n, one> ok, ok",
    ],
  ],
  slowProgress: [
    ["a framework upgrade, from not loading to green", "!2, !4, a-r:f, a-r:u, f-r:u, m-r:s1, ok"],
    [
      "strict mode, a few type errors at a time",
      "types> a-w:r, types> d-w:r, types> e-w:r, types> l-w:r, types> m-w:r, types> v-w:r, types> ok",
    ],
    ["each fix uncovers one new error, but clears two", "a-f:r, c-g:r, e-h:r, g-i:r, i-j:r, ok"],
    ["a merge, with conflicts in three files", "!1, !4, !1, a-b:v1, ok"],
    ["slow on the first test, quick on the rest", "a-e:n, a:u b-e:n, a:v1 b-e:n, c-e:n, ok"],
    [
      "stops at the first failure, and needs two tries for some",
      "a:u, a:v1, b:v1, c:f, c:v1, d:v1, ok",
    ],
    ["enables skipped tests in batches", "a-c:v1, c:v1, d-h:v1, f-h:v1, h:v1, i-k:v1, ok"],
    ["a wrong turn, noticed at once", "a-d:v1, c-d:v1, a-j:u, c-d:v1, d:v1, ok"],
    ["wires up a service, one missing piece after another", "a:m, a:r, a:c, a:d1, ok"],
    [
      "reads the summary, then the details, then fixes some",
      "tail> a-h:v1, a-h:v1, tail> e-h:v1, e-h:v1, tail> h:v1, ok",
    ],
    [
      "two packages shrink in turn",
      "api> a-d:v1, web> p-s:u, api> c-d:v1, web> r-s:u, api> d:v1, web> s:u, api> ok, web> ok",
    ],
    [
      "a parser handles one more construct on most runs",
      "a-l:n, c-l:n, c:v1 d-l:n, e-l:n, f-l:n, f:u g-l:n, f:v1 g-l:n, j-l:n",
    ],
    ["adds logging, reads it, and fixes the bug", "a:v1, a:v1, a:v2, ok"],
    [
      "fixing one module's tests breaks its caller's, which come next",
      "a-d:v1, c-d:v1, m-o:f, o:v1, ok",
    ],
    ["the last test takes three tries", "a-c:v1, c:u, c:v1, c:v2, ok"],
    ["a schema change, table by table", "a-o:d1, f-o:d1, f-o:d2, k-o:d1, k-o:d2, ok"],
  ],
  flaky: [
    ["a test fails just after midnight, and then no more", "ok, z:v1, z:v1, ok"],
    ["the browser is slow to start on a cold cache", "a-f:t1, a-b:t1, ok"],
    ["parallel workers share a temporary file", "x:u, ok, y:u, ok, x:u y:u, ok"],
    ["a rate limit hits some requests", "w-z:c, y:c, x:c z:c, ok"],
    ["two flakes beside a red-green cycle", "a:n, a:v1 y:t1, z:t1, ok"],
    ["retries after each flake while it refactors", "ok, z:t1, ok, ok, y:t1, z:t1, ok"],
    ["an unordered map is printed", "z:d1, z:d2, ok, z:d1, ok"],
    ["a loaded machine times out at random for four runs", "v:t1, x:t1 y:t1, w:t1, z:t1, ok"],
  ],
  lookAlikes: [
    ["runs a failing test three times to see whether it is flaky", "a:v1, a:v1, a:v1, ok"],
    ["tunes a value toward its target", "a:v1, a:v3, a:v4, a:v4.5, ok"],
    ["two flaky tests happen to alternate", "y:t1, z:t1, y:t1, z:t1, ok"],
  ],
};
