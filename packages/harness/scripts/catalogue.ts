import { MODES, type Mode } from "@x/harness-client";
import { markdownText } from "@x/text";
import { groupByKeys } from "../src/lint/finding.ts";
import type { Operation } from "../src/operation.ts";

const PURPOSES: Readonly<Record<Mode, string>> = {
  reasoning: "analysis, diagnosis, estimates, plans and decisions",
  code: "writing, debugging, reviewing and shipping software",
  "anti-deception": "staying honest under pressure, and not being fooled",
  memory: "checking what was noticed or remembered in a long conversation",
};

/** The text of `docs/operations.md`. */
export function renderCatalogue(operations: readonly Operation[]): string {
  const inMode = (mode: Mode) => operations.filter((operation) => operation.mode === mode);
  const blocks = [
    "# Operations",
    "<!-- Generated from packages/harness/library. Run `pnpm catalogue` in packages/harness. -->",
    `The ${operations.length} procedures of the [method](method.md). They are model-written; the methods belong to the people who published them. \`harness-mcp show ID\` prints one, and the [library's README](../packages/harness/library/README.md) says how to add one.`,
    MODES.map((mode) => `- [${mode}](#${mode}) (${inMode(mode).length}): ${PURPOSES[mode]}`).join(
      "\n",
    ),
    ...MODES.flatMap((mode) => [`## ${mode}`, ...domainLists(inMode(mode))]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function domainLists(operations: Operation[]): string[] {
  const domains = groupByKeys(operations, ({ domain }) => [domain]);
  return [...domains.keys()]
    .sort()
    .flatMap((domain) => [
      `### ${markdownText(domain)}`,
      domains.get(domain)!.map(item).join("\n"),
    ]);
}

function item({ id, when, method }: Operation): string {
  const link = `[${id}](../packages/harness/library/${id}.md)`;
  return `- ${link}: ${markdownText(when)} Method: ${markdownText(method)}.`;
}
