import { readFileSync } from "node:fs";
import type { ProjectMemory } from "@x/flylsh/node";
import { renameLocals } from "./rewrite.ts";
import type { Tally } from "./tally.ts";

interface Case {
  description: string;
  bug_code: string;
  fix_code: string;
  variants: string[];
  unrelated_snippets: string[];
  other_fix?: string;
}

const isPython = (code: string) => code.startsWith("def ");

/** Teaches a set of cases into two memories that are already full, then checks their rewrites. */
export async function probeVariants(
  set: "calyx" | "own",
  withFixes: ProjectMemory,
  failuresOnly: ProjectMemory,
  realCode: string[],
  tally: Tally,
): Promise<void> {
  const cases: Case[] = readFileSync(
    new URL(`fixtures/${set}-variants.jsonl`, import.meta.url),
    "utf8",
  )
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const { bug_code: code, fix_code, description: error } of cases) {
    await failuresOnly.remember({ code, outcome: "failure", error });
    await withFixes.remember({ code, outcome: "failure", error });
    await withFixes.remember({ code: fix_code, outcome: "success" });
  }
  const descriptions = new Set(cases.map(({ description }) => description));
  for (const code of realCode) {
    const alarms = (await withFixes.check(code)).alarms.filter(({ error }) =>
      descriptions.has(error),
    );
    tally.fear(
      `${set} variants: their lessons flag real code`,
      alarms.length > 0,
      () => `${code}${alarms[0]!.similarity} ${alarms[0]!.error}`,
    );
  }
  for (const { description, variants, fix_code, other_fix, unrelated_snippets } of cases) {
    if (other_fix) {
      const { status } = await withFixes.check(other_fix);
      tally.fear(
        `${set} variants: a different fix, never taught, flagged`,
        status === "avoid",
        () => other_fix,
      );
    }
    const other = cases.filter(
      (one) => one.description !== description && isPython(one.fix_code) === isPython(fix_code),
    );
    const filler = other.map((one) => one.fix_code).join("\n");
    const around = (code: string) => [filler, code, filler].join("\n");
    for (const [kind, variant] of variants.entries()) {
      const { alarms } = await withFixes.check(variant);
      tally.hope(
        `${set} variants: caught by their own lesson`,
        alarms[0]?.error === description,
        () => variant,
      );
      tally.hope(
        `${set} variants: only the fly route catches them`,
        alarms[0]?.error === description && alarms[0].route === "fly",
        () => variant,
      );
      const edit = await withFixes.checkChange({
        before: around(fix_code),
        after: around(variant),
      });
      tally.hope(
        `${set} variants: caught as an edit inside a large file`,
        edit[0]?.error === description,
        () => variant,
      );
      const lone = await failuresOnly.check(variant);
      const quoted = lone.alarms[0]?.error ?? lone.similarFailure?.error;
      tally.hope(
        `${set} variants: failure only, it is quoted`,
        quoted === description,
        () => variant,
      );
      tally.hope(
        `${set} variants: failure only, it is avoid`,
        lone.status === "avoid",
        () => variant,
      );
      if (kind === 0)
        tally.hope(
          `${set} variants: failure only, the renamed one is avoid`,
          lone.status === "avoid",
          () => variant,
        );
    }
    const edited = fix_code.replace(/\n(\s+)/, "\n$1trace(1)\n$1");
    for (const harmless of [
      fix_code,
      renameLocals(fix_code),
      renameLocals(edited),
      ...unrelated_snippets,
    ]) {
      const { status } = await withFixes.check(harmless);
      tally.fear(
        `${set} variants: fix, rewritten fix or control flagged`,
        status === "avoid",
        () => harmless,
      );
    }
  }
}
