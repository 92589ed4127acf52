import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import fc from "fast-check";
import ts from "typescript";
import { expect, test } from "vitest";
import {
  check,
  defineProfile,
  formatCheck,
  HomeostasisEngine,
  profiles,
  runScenario,
} from "../index.ts";

const root = join(import.meta.dirname, "../..");
const a = { baseline: 50, decay: 0.5, ceiling: 200 };
const state = { name: "S", weights: { a: 1 }, valence: "positive" };
const sound = { name: "test", hormones: { a, b: a }, states: [state], events: { e: { a: 5 } } };
const withA = (changes) => ({ hormones: { a: { ...a, ...changes }, b: a } });
const coupled = (changes) => ({ couplings: [{ source: "a", target: "b", gain: 1, ...changes }] });

test("a sound profile has no findings, and ends with its equilibrium", () => {
  expect(formatCheck(check(sound))).toBe(
    "Profile test: 0 errors, 0 warnings, 0 notes.\nEquilibrium: a 50.0, b 50.0",
  );
});

test.each([
  [{ hormones: {} }, "error hormones: There are none"],
  [withA({ decay: 0 }), "error hormones.a: With a decay of 0"],
  [withA({ decay: 1001 }), "error hormones.a: It changes at a rate of 1001"],
  [withA({ floor: 200 }), "error hormones.a: Its ceiling"],
  [withA({ baseline: 300 }), "error hormones.a: Its baseline (300) is out of its range"],
  [withA({ baseline_ceiling: 40 }), "error hormones.a: Its baseline (50) is outside the caps"],
  [withA({ baseline_ceiling: 400 }), "warning hormones.a: Its baseline_ceiling"],
  [withA({ decay: "0,5" }), 'error hormones.a.decay: It must be a number, not "0,5"'],
  [withA({ celing: 1 }), 'warning hormones.a: The key "celing"'],
  [{ bond: { strt: 1 } }, 'warning bond: The key "strt"'],
  [{ rest_hours: [1, 2, 3] }, "error rest_hours: It must be [from, to], not [1,2,3]"],
  [{ states: Array(129).fill(state) }, "error states: It has 129 entries, and the limit is 128"],
  [{ events: { e: null } }, "warning events.e"],
  [{ bond: { events: { nope: 1 } } }, "error bond.events"],
  [{ recovery: { a: -5 } }, "warning recovery: It has no effect"],
  [{ hormones: { a, severity: a } }, "error hormones.severity"],
  [{ hormones: { "a\x1b[2J": a } }, "error A key of hormones"],
  [coupled({ source: "c" }), 'error couplings[0] c→b: There is no hormone "c"'],
  [coupled({ per: 0 }), "error couplings[0] a→b: It divides"],
  [
    coupled({ gain: 15 }),
    "warning couplings[0] a→b: With its source at the ceiling, it moves the target by 120",
  ],
  [coupled({ target: "a" }), "error couplings[0] a→a: It raises its own source"],
  [coupled({ gain: 20, threshold: -50 }), "warning dynamics: b rests at 130.0"],
  [{ states: [{ ...state, scale: 0 }] }, "error states.S: It divides"],
  [{ states: [state, state] }, "error states.S: Two states"],
  [{ states: [{ ...state, weights: { c: 1 } }] }, "error states.S: There is no hormone"],
  [{ states: [{ ...state, valence: "good" }] }, "error states.S"],
  [{ states: [{ ...state, weights: {} }] }, "warning states.S: It has no terms"],
  [{ states: [] }, "note states"],
  [{ bond: { drives: "c" } }, "error bond"],
  [{ bond: { decay_per_hour: 0 } }, "warning bond"],
  [{ circadian: [[24, 3, {}]] }, "error circadian[0]"],
  [{ circadian: [[1, 3, { c: 1 }]] }, "error circadian[0]"],
  [
    {
      circadian: [
        [22, 3, {}],
        [2, 5, {}],
      ],
    },
    "warning circadian[1]: It overlaps circadian[0]",
  ],
  [{ events: { e: { c: 1 } } }, "error events.e"],
  [{ events: { e: { severity: 1 } } }, "warning events.e"],
  [{ events: {} }, "note events"],
  ...["fatigue_targets", "bias_targets", "jitter_targets", "recovery", "fatigue_per_event"].map(
    (key) => [{ [key]: { c: 1 } }, `error ${key}`],
  ),
  [{ habituation: { c: {} } }, "error habituation"],
  [{ habituation: { a: { softness: 0 } } }, "error habituation.a: Its softness is 0"],
  [{ rest_hours: [40, 99] }, "error rest_hours"],
  [{ adenosine_clear_hours: 0 }, "error adenosine_clear_hours"],
  [{ fatigue_targets: { a: 12 } }, "error dynamics: In a week with no events, a is pinned"],
])("%j is found", (changes, expected) => {
  const { ok, findings } = check({ ...sound, ...changes });
  expect(
    findings.map(({ level, place, message }) => `${level} ${place}: ${message}`).join("\n"),
  ).toContain(expected);
  expect(ok).toBe(!expected.startsWith("error"));
});

test.each(Object.values(profiles))(
  "the bundled $name, which is never checked, is its own copy",
  (profile) => {
    const copy = defineProfile(JSON.parse(JSON.stringify(profile)));
    expect(JSON.stringify(copy)).toBe(JSON.stringify(profile));
  },
);

test("a fast decay is stable, and only a warning", () => {
  expect(check({ ...sound, ...withA({ decay: 25 }) })).toMatchObject({
    ok: true,
    findings: [{ level: "warning" }],
    equilibrium: { converged: true },
  });
});

test("a coupling that saturates its target is found twice, with the largest safe gain", () => {
  const profile = {
    ...sound,
    hormones: {
      oxytocin: { ...a, ceiling: 400 },
      cortisol: { baseline: 20, decay: 0.8, ceiling: 300 },
    },
    couplings: [{ source: "oxytocin", target: "cortisol", gain: -576, per: 100 }],
  };
  expect(formatCheck(check({ ...profile, states: [], events: {} }))).toMatch(
    /^\[ERROR\] couplings\[0\] oxytocin→cortisol: .*-2880.*\(300\)\.\n {4}→ .*at most 60\.0\.\n\[ERROR\] dynamics: .*cortisol=floor\(0\)/,
  );
});

test("a level that stays pinned under an even push is an error", () => {
  const pinned = { ...sound, adenosine_ceiling: 0, ...coupled({ gain: -50 }) };
  expect(check(pinned).equilibrium).toEqual({
    converged: true,
    values: { a: 50, b: 0 },
    atBounds: ["b"],
  });
  expect(runScenario({ profile: pinned, sample_at: [1e5, 1e5 + 1] }).series("b")).toEqual([0, 0]);
});

test("a profile that oscillates never settles", () => {
  const ring = [
    ["a", "b"],
    ["b", "c"],
    ["c", "a"],
  ].map(([source, target]) => ({ source, target, gain: -100, threshold: 20 }));
  const { findings, equilibrium } = check({
    ...sound,
    hormones: { a, b: { ...a, baseline: 55 }, c: a },
    couplings: ring,
  });
  expect(equilibrium.converged).toBe(false);
  expect(findings).toContainEqual(
    expect.objectContaining({ place: "dynamics", message: expect.stringContaining("720") }),
  );
});

test("an engine runs an unwise profile, and refuses a malformed one", () => {
  expect(
    new HomeostasisEngine({ profile: { ...sound, ...coupled({ gain: 500 }) } }).snapshot().bond,
  ).toBe(0);
  expect(() => new HomeostasisEngine({ profile: { ...sound, recovery: { aa: 1 } } })).toThrow(
    'recovery: There is no hormone "aa". Did you mean a?',
  );
});

test("any value in any key gets a report", () => {
  const keys = fc.constantFrom(...Object.keys(profiles.kira));
  fc.assert(
    fc.property(keys, fc.jsonValue({ maxDepth: 3 }), (key, value) => {
      expect(formatCheck(check({ ...profiles.kira, [key]: value }))).toContain("Profile");
      expect(check(value).ok).toBe(false);
    }),
    { numRuns: 300 },
  );
});

test("the JSON Schema describes the same keys and defaults as the reader", () => {
  const schema = JSON.parse(readFileSync(join(root, "profile.schema.json"), "utf8"));
  const validate = new Ajv({ useDefaults: true }).compile(schema);
  const originals = ["kira", "focus", "pad"].map((name) =>
    JSON.parse(readFileSync(join(root, `fixtures/${name}.json`), "utf8")),
  );
  for (const profile of [...Object.values(profiles), ...originals])
    expect(validate(JSON.parse(JSON.stringify(profile)))).toBe(true);
  expect(validate(structuredClone({ ...sound, ...withA({ celing: 1 }) }))).toBe(false);
  expect(Object.keys(schema.properties)).toEqual(["$schema", ...Object.keys(profiles.kira)]);

  const terse = { ...sound, ...coupled({}), bond: { drives: "a" }, habituation: { a: {} } };
  const withDefaults = JSON.parse(JSON.stringify(terse));
  validate(withDefaults);
  expect(new HomeostasisEngine({ profile: terse }).profile).toMatchObject(withDefaults);
});

test("TypeScript checks a profile's hormone and event names", () => {
  const base = ts.readConfigFile(join(root, "../../tsconfig.base.json"), ts.sys.readFile).config;
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...base.compilerOptions, types: [] },
    root,
  );
  const file = join(root, "fixtures/typed-profile.ts");
  const program = ts.createProgram([file], options);
  const problems = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(
    problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n")),
  ).toEqual([]);
});
