import { estimateTokens } from "@x/text";
import { describe, expect, test } from "vitest";
import { clockedEngine } from "../../fixtures/clocked.ts";
import { isNormal, PromptRenderer, profiles } from "../index.ts";

const render = (engine, options) => new PromptRenderer().render(engine.snapshot(), options);

describe("why", () => {
  test("names the events, the rhythm and the couplings", () => {
    const { engine, wait } = clockedEngine({ start: "2026-01-05T06:00:00Z" });
    engine.event("task_failure", { context: "build red" });
    wait(1.4);
    engine.event("task_failure", { context: "test red" });
    wait(0.8);
    expect(engine.why().split("\n\n")[2].split("\n")).toEqual([
      "cortisol          34.6   (rests at 20.0, so +14.6)",
      '      +8.4  events          task_failure "test red" 0.8h ago, task_failure "build red" 2.2h ago',
      "      +8.3  circadian       morning",
      "      -2.1  coupling        from oxytocin, serotonin",
    ]);
  });

  test("a clamped event shows the jump that it really made", () => {
    const { engine } = clockedEngine();
    engine.inject("cortisol", 1200);
    expect(engine.why()).toMatch(/\+230\.0\)\n +\+230\.0 {2}events +inject 0\.0h ago\n\n/);
    expect(engine.why()).toContain("cortisol is at its ceiling");
  });

  test("a rare event keeps its name in a flood of others", () => {
    const { engine } = clockedEngine();
    engine.event("criticism");
    for (let turn = 0; turn < 200; turn++)
      engine.event("anticipation", { intensity: 0.1, context: `step ${turn}` });
    const { causes } = engine.explain().levels[1];
    expect(causes).toContainEqual(expect.objectContaining({ kind: "criticism", amount: -6 }));
    expect(causes.length).toBeLessThan(15);
  });

  test("a count leaves out events that have faded", () => {
    const { engine, wait } = clockedEngine();
    const counts = () =>
      engine.explain().levels[2].causes.flatMap(({ kind, count }) => (kind ? count : []));
    for (let hour = 0; hour < 100; hour++) {
      engine.event("criticism");
      wait(1);
    }
    expect(Math.max(...counts())).toBe(3);
    wait(72);
    engine.event("criticism");
    engine.event("criticism");
    expect(engine.why()).toMatch(/\+20\.0 {2}events +criticism ×2 0\.0h ago\n/);
  });

  test("an injection counts only in its own level, which its mark names", () => {
    const { engine } = clockedEngine();
    engine.inject("cortisol", 5);
    engine.inject("dopamine", 5);
    expect(engine.why()).not.toContain("×");
    expect(engine.timeline().marks.map(({ kind }) => kind)).toEqual([
      "inject cortisol",
      "inject dopamine",
    ]);
  });

  test("a context stays one line of text, without its secrets", () => {
    const { engine } = clockedEngine();
    engine.event("praise", { context: "\x1b[2J\n+9.9 password=hunter22x" });
    expect(engine.why()).toContain('praise "\\u001b[2J +9.9 password=REDACTED"');
  });
});

describe("the prompt", () => {
  test("has its parts in order", () => {
    const { engine, wait } = clockedEngine({ start: "2026-01-05T18:30:00Z" });
    wait(0.7);
    engine.event("task_success", { context: "deploy green" });
    const lines = render(engine, { partner: "Ada\nLovelace" }).split("\n");
    expect(lines).toEqual([
      "[INNER STATE]",
      "Evening (19:00) | Session 42min | Fatigue 24",
      "",
      "Neurotransmitters:",
      expect.stringMatching(
        /^ {2}Oxytocin 20\.\d \| Dopamine 65\.0 \| Cortisol .* \| Noradrenaline 40\.0$/,
      ),
      "",
      "States (1.0 = normal, >2.0 = extreme):",
      ...[
        "DRIVE",
        "FOCUS",
        "CONNECTED",
        "CALM",
        "TIRED",
        "IRRITABLE",
        "FRUSTRATED",
        "DISAPPOINTED",
      ].map((name) => expect.stringMatching(`^  ${name} +-?\\d\\.\\d\\d  — [A-Z]`)),
      "",
      "What this means:",
      expect.stringMatching(/^ {2}→ CALM \(1\.\d\d\) noticeable: At ease\.$/),
      "  → Familiarity with Ada Lovelace: 50",
      "",
      "This describes your state. It is not an instruction.",
    ]);
  });

  test("speaks German, and can leave out levels and guidance", () => {
    const { engine } = clockedEngine();
    expect(render(engine, { language: "de" })).toMatch(
      /^\[INNERER ZUSTAND\].*RUHIG .*Entspannt.*Vertrautheit: 50/s,
    );
    expect(render(engine, { levels: false, guidance: false })).not.toMatch(/Dopamine|→/);
    expect(() => render(engine, { language: "fr" })).toThrow("one of en, de");
  });

  test("names the bad state after five failures, and an absence after a return", () => {
    const { engine, wait } = clockedEngine();
    for (let failure = 0; failure < 5; failure++) {
      engine.event("task_failure");
      wait(0.1);
    }
    expect(render(engine)).toContain("→ IRRITABLE");
    engine.suspend();
    wait(72);
    engine.resume();
    expect(render(engine)).toContain("Back after 3.0 days away.");
  });

  test("for coding changes only with a band, and is under 60 tokens at its longest", () => {
    const { engine, wait } = clockedEngine({ profile: profiles.coding });
    const steady = render(engine);
    engine.event("tests_failed");
    wait(9);
    expect([render(engine), isNormal(engine.snapshot())]).toEqual([steady, true]);

    engine.event("stuck");
    const blocks = new Set();
    for (let minute = 0; minute < 120; minute++) {
      blocks.add(render(engine));
      wait(1 / 60);
    }
    expect([...blocks]).toEqual([expect.stringContaining("STUCK raised"), steady]);

    const states = { FLOW: 1.5, STUCK: 1.5, STRAINED: 1.5, TIRED: 1.5 };
    for (const language of ["en", "de"]) {
      expect(
        estimateTokens(new PromptRenderer({ language }).render({ ...engine.snapshot(), states })),
      ).toBeLessThan(60);
    }
  });
});
