import { parseInjection } from "@x/harness-client";
import { type Operation, toInjection } from "../operation.ts";
import type { Finding } from "./finding.ts";
import { topologyProblems } from "./topology.ts";

const SERVED_BYTES = [1500, 4096] as const;
const KINDS = [3, 6] as const;
const EXAMPLES = [15, 20] as const;
const MAX_WHEN_LENGTH = 140;
const PAYLOAD =
  /^Amplify: .+\nSuppress: .+\nCognitive Style: .+\nElasticity: coherence=.+, expansion=.+$/;

/** The checks that need nothing but the operation itself. */
export function checkForm(operation: Operation): Finding[] {
  const { id, when, kinds, examples, steps, sections } = operation;
  const findings: Finding[] = [];
  const report = (rule: Finding["rule"], message: string) =>
    findings.push({ id, rule, severity: "error", message });
  const expectCount = (what: string, count: number, [least, most]: readonly [number, number]) => {
    if (count < least || count > most)
      report("size", `${count} ${what}; give ${least} to ${most}.`);
  };

  const served = toInjection(operation);
  expectCount("bytes as served", new TextEncoder().encode(served).length, SERVED_BYTES);
  expectCount("kinds", kinds.length, KINDS);
  expectCount("distinct examples", new Set(examples).size, EXAMPLES);
  if (when.length >= MAX_WHEN_LENGTH) {
    report("size", `"When" has ${when.length} characters; keep it under ${MAX_WHEN_LENGTH}.`);
  }
  if (!/^[\p{Ll}\p{Lo}\p{M}\d/-]+$/u.test(id)) report("format", "Name the file in kebab case.");
  if (!PAYLOAD.test(sections.payload)) {
    report(
      "format",
      'The payload is Amplify, Suppress, Cognitive Style and "Elasticity: coherence=..., expansion=...".',
    );
  }
  for (const [mention, number] of steps.join("\n").matchAll(/\bStep (\d+)/g)) {
    if (Number(number) > steps.length) report("format", `There is no ${mention} to refer to.`);
  }

  const { topology, diagnostics } = parseInjection(served);
  for (const { message } of diagnostics) report("format", message);
  for (const message of topologyProblems(topology, steps.length)) report("topology", message);
  return findings;
}
