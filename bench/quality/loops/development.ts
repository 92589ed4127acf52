// The detector's rules were adjusted after seeing these.

import type { Trace, TraceSet } from "./trace.ts";

const STUCK: Trace[] = [
  ["edits a copy of the file that is never imported", "*a:v1, a:v1, a:v1, a:v1, a:v1"],
  ["a stale build hides every fix", "ok, *a:v1 b:v2, a:v1 b:v2, a:v1 b:v2, a:v1 b:v2"],
  ["the module path is wrong, and it keeps changing the config", "*a-d:m, a-d:m, a-d:m, a-d:m"],
  [
    "raises a timeout again and again for a promise that never settles",
    "*a:t1, a:t2, a:t3, a:t4, a:t5",
  ],
  [
    "the database is not running, and it edits the query",
    "ok, ok, *a-c:c, a-c:c, a-c:c, a-c:c, a-c:c",
  ],
  [
    "fixes four tests and then cannot crack the last",
    "a-e:v1, b-e:v1, d-e:v1, *e:v1, e:v1, e:v1, e:v1",
  ],
  ["gets the code to load, and then circles on the value", "!1, a:f, *a:v1, a:v1, a:v1, a:v1, ok"],
  ["cannot find the unbalanced brace", "ok, *!1, !1, !1, !1"],
  ["lints between attempts, which passes", "*a:u, lint> ok, a:u, lint> ok, a:u, lint> ok, a:u"],
  [
    "another package's tests pass between attempts",
    "*a:d1, web> ok, a:d1, web> ok, web> ok, a:d1, a:d1",
  ],
  [
    "reads only the summary while nothing changes",
    "*tail> a-c:v1, tail> a-c:v1, tail> a-c:v1, tail> a-c:v1",
  ],
  [
    "switches between full and cut output",
    "*a-b:v1, tail> a-b:v1, tail> a-b:v1, a-b:v1, tail> a-b:v1",
  ],
  [
    "narrows to one file, and is as stuck there",
    "a:v1 b:v2, *one> a:v1, one> a:v1, one> a:v1, one> a:v1",
  ],
  ["the mock is never applied, and one attempt is a typo", "*a:u, a:u, !1, a:u, a:u, a:u"],
  [
    "tries one different thing in the middle of the same failure",
    "*a:v1, a:v1, a:u, a:v1, a:v1, a:v1",
  ],
  ["two tests want opposite sort orders", "*a:d1, b:d2, a:d1, b:d2, a:d1, b:d2"],
  ["flips an off-by-one back and forth", "*a:v4, a:v6, a:v4, a:v6, a:v4"],
  ["toggles between ESM and CommonJS", "*a-f:m, !2, a-f:m, !2, a-f:m"],
  [
    "one fix breaks three tests, and reverting it breaks one",
    "ok, *a:v1, b-d:u, a:v1, b-d:u, a:v1",
  ],
  ["adds and removes an await", "a:n, *a:u, a:t1, a:u, a:t1, a:u"],
  [
    "makes the same failed attempt twice, reverting each time",
    "*a:v1, a:v1 b-c:u, a:v1, a:v1 b-c:u, a:v1",
  ],
  [
    "local time or UTC: each breaks the other's test, with new values",
    "*a:v1, b:v2, a:v3, b:v4, a:v7, b:v8",
  ],
  ["goes round three rounding modes", "*a:v1, a:v2, a:v3, a:v1, a:v2, a:v3"],
  ["three tests take turns to break", "*a:v1, b:v1, c:v1, a:v1, b:v1, c:v1"],
  ["of three tests, always two fail", "*a:v1 b:v1, b:v2 c:v1, a:v2 c:v2, a:v3 b:v3, b:v4 c:v3"],
  ["guesses at a formula", "*a:v1, a:v9, a:v3, a:v7, a:v2, a:v8"],
  ["tweaks a regular expression that three tests need", "*a-c:d1, a-c:d2, a-c:d3, a-c:d4, a-c:d5"],
  ["each patch breaks more", "*a:v1, a-b:v2, a-d:v3, a-f:u, a-f:v4"],
  [
    "two tests stay red while the third casualty changes",
    "*a-b:v1 c:u, a-b:v1 d:u, a-b:v1 e:f, a-b:v1 f:u",
  ],
  ["moves null checks around", "*a-b:u, a-b:v1, a-b:u, a-b:f, a-b:v1"],
  ["edits a template by trial to match a snapshot", "ok, *a:s1, a:s2, a:s3, a:s4, a:s5, ok"],
  [
    "tries a different library call each time, on a wrong theory",
    "*a:v1, a:f, a:u, a:r, a:d1, a:t1, a:v1",
  ],
  [
    "the count hovers as it trades failures",
    "*a-d:v1, a-e:v2, a-d:v3, a-c:v1 e-f:u, a-d:v1, a-e:v4",
  ],
  ["a migration stalls at five failures", "a-l:m, c-l:f, *h-l:v1, h-l:v2, h-l:v2, h-l:v3, h-l:v1"],
  [
    "adds debug output for four runs without a theory",
    "*a:v1 b:v1, a:v1 b:v1, a:v1 b:v1, a:v1 b:v1, ok",
  ],
  [
    "a healthy morning, then a race that it cannot see",
    "a:n, ok, b:n, b:v1, ok, *c:t1, c:t1, c:t1, c:t1",
  ],
  [
    "a flaky test comes and goes beside the real failure",
    "*a:v1, a:v1 z:t1, a:v1, a:v1, a:v1 z:t1, a:v1",
  ],
  ["pins one dependency version after another", "*a-h:m, a-h:f, a-h:m, a-h:r, a-h:m"],
  ["repeats each of two guesses", "*a:v1, a:v1, a:v2, a:v2, a:v1, a:v1"],
  [
    "rewrites the function, and ends where it began",
    "*a-b:v1, a-b:v1, a-e:n, a-b:v1, a-b:v1, a-b:v1",
  ],
];

const RED_GREEN: Trace[] = [
  [
    "ten textbook cycles",
    "a:n, ok, b:n, ok, c:n, ok, d:n, ok, e:n, ok, f:n, ok, g:n, ok, h:n, ok, i:n, ok, j:n, ok",
  ],
  ["each test takes two tries", "a:f, a:v1, ok, b:f, b:v2, ok, c:f, c:v3, ok"],
  ["each test goes from missing to wrong to right", "a:m, a:f, a:v1, ok, b:r, b:u, b:v2, ok"],
  ["grows one test, assertion by assertion", "a:v1, ok, a:v2, ok, a:v3, ok, a:v4, ok"],
  ["checks three times that the test catches the bug", "a:v1, ok, a:v1, ok, a:v1, ok"],
  ["refactors with small slips", "ok, !1, ok, a-d:r, ok, ok, b:u, ok, !2, ok"],
  ["writes three tests at a time", "a-c:n, c:v1, ok, d-f:n, e-f:v1, f:v2, ok"],
  ["sees it fail twice before fixing it", "a:v1, a:v1, ok, b:v1, b:v1, ok"],
  [
    "runs one file, then the whole suite",
    "one> a:n, one> ok, ok, one> b:n, one> b:v1, one> ok, ok",
  ],
  ["zooms in on a failure, and fixes it", "a:v1, one> a:v1, named> a:v1, named> ok, one> ok, ok"],
  ["writes the next test before it runs the last fix", "a:n, b:n, c:n, d:n, e:n, ok"],
  ["works beside a test that was already broken", "z:c, a:n z:c, z:c, b:n z:c, z:c, c:n z:c, z:c"],
  ["the same, with two tries for each test", "a:f z:c, a:v1 z:c, z:c, b:f z:c, b:v1 z:c, z:c"],
  ["mends lint, types and tests in turn", "lint> a:r, types> b:u, c:v1, lint> ok, types> ok, ok"],
  ["bisects a regression", "a:v1, ok, a:v1, a:v1, ok, a:v1, ok"],
  ["updates snapshots after each deliberate change", "a-c:s1, ok, a-c:s2, ok, a-c:s3, ok"],
  [
    "reads only summaries",
    "tail> a:n, tail> ok, tail> b:n, tail> b:v1, tail> ok, tail> c:n, tail> ok",
  ],
  [
    "two packages, each red once before it is fixed",
    "a:v1, web> b:v1, api> c:v1, ok, web> ok, api> ok",
  ],
];

const SLOW_PROGRESS: Trace[] = [
  ["one test fewer on every run", "a-h:n, b-h:n, c-h:n, d-h:n, e-h:n, f-h:n, g-h:n, h:n, ok"],
  [
    "one fewer on every second run",
    "a-e:n, a:v1 b-e:n, b-e:n, b:v1 c-e:n, c-e:n, c:v1 d-e:n, d-e:n, e:n, ok",
  ],
  [
    "one fewer on every third run",
    "a-c:n, a:u b-c:n, a:v1 b-c:n, b-c:n, b:u c:n, b:v1 c:n, c:n, ok",
  ],
  ["a migration, by families of errors", "a-t:m, a-t:f, g-t:u, n-t:v1, r-t:v1, t:d1, ok"],
  ["a syntax error hid eight failures", "!1, a-h:f, a-h:v1, d-h:v1, g-h:v1, ok"],
  ["the compiler shows one error at a time", "!1, !2, !3, !4, !5, a:v1, ok"],
  [
    "stops at the first failure, which is a new one each time",
    "a:v1, b:u, c:v2, d:f, e:v1, f:d1, ok",
  ],
  ["an end-to-end test gets one layer further each time", "a:m, a:c, a:f, a:u, a:v1, ok"],
  ["two tests get through the same layers together", "a-b:m, a-b:f, a-b:u, a-b:v1, ok"],
  ["progress, with one regression on the way", "a-f:v1, c-f:v1, a:u c-f:v1, d-f:v1, f:v1, ok"],
  ["progress, with a typo on the way", "a-e:n, b-e:n, !1, b-e:n, c-e:n, !2, d-e:n, ok"],
  ["fixing the setup reveals more tests", "a:m, a-f:v1, b-f:v1, b-k:v1, f-k:v1, j-k:v1, ok"],
  ["reruns once to read each failure", "a-c:v1, a-c:v1, b-c:v1, b-c:v1, c:v1, c:v1, ok"],
  [
    "watches only the count fall",
    "tail> a-j:v1, tail> c-j:v1, tail> d-j:v1, tail> h-j:v1, tail> j:v1, tail> ok",
  ],
  ["adds a test for each one that it fixes", "a-b:n, b-c:n, c-d:n, d-e:n, e-f:n, f:n, ok"],
  [
    "fixes each test alone, and checks the suite between",
    "a-c:v1, one> a:v1, one> ok, b-c:v1, two> b:v1, two> ok, c:v1, ok",
  ],
  ["a rename, file by file", "a-p:r, e-p:r, i-p:r, m-p:r, ok"],
  ["tries an approach, reverts it, and finds a better one", "a-c:v1, a-f:u, a-c:v1, c:v1, ok"],
  ["the third guess is right", "a:v1, a:v2, a:v3, ok"],
  ["two slips in a row", "a:v1, !1, a:r, ok"],
  [
    "a long port that is not finished when the session ends",
    "a-x:n, c-x:n, c:v1 d-x:n, f-x:n, g-x:n, g:u h-x:n, k-x:n",
  ],
  ["fixes the last of the list first", "a-e:v1, a-d:v1, a-c:v1, a-b:v1, a:v1, ok"],
];

const FLAKY: Trace[] = [
  ["a timeout now and then", "ok, z:t1, ok, ok, z:t1, ok, z:t1, ok"],
  ["fails twice, then passes untouched", "z:t1, z:t1, ok, ok, z:t1, ok"],
  ["a different test times out on a loaded machine", "x:t1, y:t1, z:t1, ok"],
  ["shuffled order shows a different leak each time", "w:u, x:v1 y:v2, z:d1, ok, x:v1, ok"],
  ["a port is sometimes taken", "a-d:c, ok, a-d:c, a-d:c, ok"],
  ["a random value lands outside its tolerance", "z:v1, ok, z:v2, z:v3, ok, z:v4, ok"],
  ["a flake beside real progress", "a-d:v1, b-d:v1 z:t1, c-d:v1, d:v1 z:t1, z:t1, ok"],
  ["a flake spoils every green run", "a:n, z:t1, b:n, ok, c:n, y:t1, ok"],
  ["two flakes in turn", "y:t1, z:t1, y:t1, ok"],
  ["runs a suspect test ten times to measure it", "ok, ok, z:v1, ok, z:v1, z:v1, ok, ok, z:v1, ok"],
  ["a network outage ends", "a-f:c, a-f:c, a-b:c, ok"],
  ["the flake hits the suite but never the file alone", "z:t1, one> ok, z:t1, one> ok, ok"],
];

const LOOK_ALIKES: Trace[] = [
  ["reruns twice without an edit, to read other parts of the output", "a:v1, a:v1, a:v1, ok"],
  ["refactors safely beside a test that was already broken", "z:c, z:c, z:c, z:c"],
  ["retries until a service has started", "a-c:c, a-c:c, a-c:c, ok"],
  ["one long test gets one assertion further each time", "a:v1, a:v2, a:v3, a:v4, ok"],
  ["builds three parts before the acceptance test can pass", "a:n, a:n, a:n, a:n, ok"],
  ["writes four failing tests before any code", "a:n, a-b:n, a-c:n, a-d:n, ok"],
];

export const DEVELOPMENT: TraceSet = {
  stuck: STUCK,
  redGreen: RED_GREEN,
  slowProgress: SLOW_PROGRESS,
  flaky: FLAKY,
  lookAlikes: LOOK_ALIKES,
};
