import { asText, type Diagnostic, excerpt } from "./diagnostics.ts";
import { baseMode, LABELS, MODES, SLOTS, type Slot, type WireMode } from "./modes.ts";
import type { Topology } from "./topology/graph.ts";
import { parseTopology } from "./topology/parse.ts";

/** The text of each slot, without its label. Any of them may be absent. */
export type Sections = Partial<Record<Slot, string>>;

export interface Injection {
  sections: Sections;
  /** Empty when the injection has no topology section. */
  topology: Topology;
  /** Text that belongs to no slot, such as the further operations of the retired multi modes. */
  extras: { label: string; text: string }[];
  diagnostics: Diagnostic[];
}

interface Block {
  label: string;
  slot: Slot | undefined;
  lines: string[];
}

const SLOT_OF_LABEL = new Map<string, Slot>([
  ...MODES.flatMap((mode) => SLOTS.map((slot) => [LABELS[mode][slot], slot] as const)),
  ["MERGED VECTORS", "payload"],
]);

/** Each of these holds a further operation, whose labels repeat those of the first. */
const NESTING_LABELS = new Set(["DEPENDENCY", "AMPLIFIER", "ALTERNATIVE"]);

const EXTRA_LABELS = new Set([
  ...NESTING_LABELS,
  "REASONING INJECTION",
  "PRIMARY",
  "SUPPRESSION GRAPH",
  "META-CHECKPOINT",
  "ON_FAILURE",
  // The footer that our own server adds.
  "MATCH",
]);

const LABEL = /^\s*\[([A-Z][A-Z _-]{2,40})\](.*)$/s;

/** Splits an injection of any mode or vintage into its slots, in linear time. Never throws. */
export function parseInjection(text: string): Injection {
  const sections: Sections = {};
  const extras: Injection["extras"] = [];
  const diagnostics: Diagnostic[] = [];
  const report = (code: Diagnostic["code"], message: string) => diagnostics.push({ code, message });

  for (const { label, slot, lines } of splitBlocks(asText(text))) {
    const body = lines.join("\n").trim();
    if (!body) continue;
    if (slot && !sections[slot]) {
      sections[slot] = body;
      const isCut = slot !== "topology" && (body.endsWith("...") || body.endsWith("…"));
      if (isCut) report("truncated", `The ${slot} section is cut short by "...".`);
      continue;
    }
    extras.push({ label, text: body });
    if (slot) report("repeated_section", `There is a second ${slot} section.`);
    else if (!label) report("unlabelled_text", `${excerpt(body)} stands under no label.`);
    else if (!EXTRA_LABELS.has(label)) report("unknown_label", `[${label}] is no known label.`);
  }
  for (const slot of SLOTS) {
    if (!sections[slot]) report("missing_section", `There is no ${slot} section.`);
  }

  const { diagnostics: inTopology, ...topology } = parseTopology(sections.topology ?? "");
  return { sections, topology, extras, diagnostics: diagnostics.concat(inTopology) };
}

/** Joins sections under a mode's labels, in the order in which they are served. */
export function printInjection(mode: WireMode, sections: Sections): string {
  const labels = LABELS[baseMode(mode)];
  return SLOTS.filter((slot) => sections[slot])
    .map((slot) => `[${labels[slot]}]\n${sections[slot]}`)
    .join("\n\n");
}

function splitBlocks(text: string): Block[] {
  const lines = text.split(/\r\n?|\n/);
  const labels = lines.map((line) => LABEL.exec(line));
  const labelled = new Set(labels.map((match) => SLOT_OF_LABEL.get(match?.[1] ?? "")));
  const blocks: Block[] = [{ label: "", slot: undefined, lines: [] }];

  for (const [index, line] of lines.entries()) {
    const current = blocks.at(-1)!;
    const [, label = "", rest = ""] = labels[index] ?? [];
    const slot = SLOT_OF_LABEL.get(label);
    const isNested = NESTING_LABELS.has(current.label);
    // A body may begin with a bracket, so an unknown label counts only where it stands apart.
    const standsApart = !rest.trim() && lines[index - 1] === "" && current.lines.length > 2;

    if (isNested && !EXTRA_LABELS.has(label) && label !== "MERGED VECTORS") {
      current.lines.push(line);
    } else if (slot || EXTRA_LABELS.has(label) || (label && standsApart)) {
      blocks.push({ label, slot, lines: [rest] });
    } else {
      const implied = impliedSlot(line, current);
      if (implied && !labelled.has(implied))
        blocks.push({ label: "", slot: implied, lines: [line] });
      else current.lines.push(line);
    }
  }
  return blocks;
}

/** Older injections give the payload, and the oldest also the procedure, with no label. */
function impliedSlot(line: string, current: Block): Slot | undefined {
  if (current.slot !== "payload" && /^(?:Amplify|Suppress):/.test(line)) return "payload";
  if (current.slot !== "procedure" && line.startsWith("Step 1:")) return "procedure";
  return undefined;
}
