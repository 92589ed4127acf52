// What a card says, and how much room that takes. The numbers mirror `card.css`.
import {
  CHANGE_GLYPHS,
  changesOf,
  isOpenFlag,
  type MapNode,
  type Mindmap,
  tally,
} from "@x/mindmap";
import { clip, plural } from "@x/text";
import { CARD_WIDTH, type Ruler } from "../layout/types.ts";
import { statusOf } from "../state/lineage.ts";
import { CHANGE_TONES, MARKS } from "../ui/changes.ts";
import { KINDS, type Kind, kindOf, type Tone, VERDICTS } from "../ui/kinds.tsx";

const TEXT_WIDTH = CARD_WIDTH - 46;
const PADDING_Y = 9;
const LINE_HEIGHT = 18;
const MAX_LINES = 4;
const FACT_GAP = 7;
const NAMED_KINDS: Kind[] = [
  "in_progress",
  "blocked",
  "failing",
  "stale",
  "unchecked",
  "hypothesis",
  "decision",
  "risk",
];

interface Fact {
  text: string;
  tone: Tone;
  title?: string;
}

export interface CardText {
  kind: Kind;
  facts: Fact[];
  labelLines: number;
  height: number;
}

/** Measures text in one font. Words repeat, so each is measured once. */
function measurer(font: string): (text: string) => number {
  const context = new OffscreenCanvas(1, 1).getContext("2d")!;
  const widths = new Map<string, number>();
  return (text) => {
    if (widths.size === 0) context.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
    if (!widths.has(text)) widths.set(text, context.measureText(text).width);
    return widths.get(text)!;
  };
}

const labelWidth = measurer("500 13px");
const smallWidth = measurer("500 11px");

/** The lines that pieces of these widths fill. One that is wider than a line is broken up. */
function lineCount(widths: number[], gap: number): number {
  let [lines, used] = [0, TEXT_WIDTH];
  for (const width of widths) {
    used += gap + width;
    if (used <= TEXT_WIDTH) continue;
    lines += Math.max(1, Math.ceil(width / TEXT_WIDTH));
    used = width % TEXT_WIDTH;
  }
  return lines;
}

function factsOf(node: MapNode, kind: Kind): Fact[] {
  const facts: Fact[] = [];
  if (NAMED_KINDS.includes(kind)) facts.push({ text: KINDS[kind].name, tone: KINDS[kind].tone });
  if (node.verdict && node.verdict !== kind)
    facts.push({ text: VERDICTS[node.verdict].name, tone: VERDICTS[node.verdict].tone });
  if (node.resolution) facts.push({ text: node.resolution, tone: "plain" });
  const flags = node.flags?.filter(isOpenFlag).length;
  if (flags) facts.push({ text: plural(flags, "flag"), tone: "warn" });
  const edited = node.files.filter((touch) => touch.action !== "read").length;
  if (edited > 0) facts.push({ text: plural(edited, "file"), tone: "plain" });
  else if (node.files.length > 0) facts.push({ text: `${node.files.length} read`, tone: "plain" });
  for (const { kind: change, count } of tally(node.files.flatMap(changesOf))) {
    const text = `${CHANGE_GLYPHS[change]}${count}`;
    facts.push({ text, tone: CHANGE_TONES[change], title: `${count} ${change}` });
  }
  for (const [mark, { name, meaning }] of Object.entries(MARKS)) {
    const count = node.files.filter((touch) => touch.mark === mark).length;
    if (count > 0) facts.push({ text: `${count} ${name}`, tone: "warn", title: meaning });
  }
  if (node.comments) facts.push({ text: plural(node.comments.length, "comment"), tone: "accent" });
  return facts;
}

/** An update keeps the identity of every node that it leaves alone. */
const known = new WeakMap<MapNode, CardText>();

export function cardText(map: Mindmap, node: MapNode): CardText {
  const kind = kindOf(node, statusOf(map, node));
  let text = known.get(node);
  if (text?.kind !== kind) {
    const facts = factsOf(node, kind);
    const words = node.label.split(/\s+/).map(labelWidth);
    const labelLines = Math.min(MAX_LINES, lineCount(words, labelWidth(" ")));
    const factWidths = facts.map((fact) => smallWidth(fact.text));
    const height = 2 * PADDING_Y + LINE_HEIGHT * (labelLines + lineCount(factWidths, FACT_GAP));
    text = { kind, facts, labelLines, height };
    known.set(node, text);
  }
  return text;
}

export function wireLabel(label: string): string {
  return clip(label, 32);
}

export function rulerFor(map: Mindmap): Ruler {
  return {
    cardHeight: (node) => cardText(map, node).height,
    labelSize: (label) => ({ width: Math.ceil(smallWidth(wireLabel(label))) + 12, height: 18 }),
  };
}
