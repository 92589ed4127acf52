import { clip } from "@x/text";
import type { ChangeKind, CodeChange, FileTouch, NodeType } from "../document.ts";
import { diffSize } from "../touches.ts";

/** A line of output, and the earlier lines without which it would not make sense on a page. */
export interface Line {
  text: string;
  needs?: Line[];
}

export interface PageRequest {
  /** The `next` of the page before. */
  offset?: number;
  maxLength: number;
}

export interface Page<Content = string> {
  content: Content;
  /** Absent on the last page. */
  next?: number;
}

/** As many lines as fit, each with the lines it needs, so that every page stands alone. */
export function pageOfLines(lines: Iterable<Line>, { offset = 0, maxLength }: PageRequest): Page {
  const shown = new Set<Line>();
  const texts: string[] = [];
  const missing = (line: Line): Line[] =>
    shown.has(line) ? [] : [...new Set((line.needs ?? []).flatMap(missing)), line];
  let length = 0;
  let index = 0;
  for (const line of lines) {
    if (index++ < offset) continue;
    const added = missing(line);
    const addedLength = added.reduce((sum, { text }) => sum + text.length + 1, 0);
    if (length + addedLength > maxLength) {
      if (texts.length > 0) return { content: texts.join("\n"), next: index - 1 };
      // Long labels a hundred levels deep: only the top and the nearest context can stay.
      added.splice(1, added.length - 3);
    }
    for (const each of added) {
      const text = clip(each.text, maxLength - length);
      shown.add(each);
      texts.push(text);
      length += text.length + 1;
    }
  }
  return { content: texts.join("\n") };
}

export const CONCEPT_ICONS: Partial<Record<NodeType | "root", string>> = {
  component: "📦",
  data_flow: "⇄",
  hypothesis: "💡",
  decision: "⚖️",
  risk: "⚠️",
};

export const CHANGE_GLYPHS: Record<ChangeKind, string> = {
  add: "+",
  modify: "~",
  fix: "✱",
  refactor: "⟲",
  rename: "↦",
  remove: "−",
  test: "✓",
};

/** "✱ fix parse — handle an empty file", with users' text passed through `asText`. */
export function changeText(change: CodeChange, asText: (text: string) => string): string {
  const { kind, symbol, previousSymbol, detail } = change;
  const name = previousSymbol ? `${asText(previousSymbol)} → ${asText(symbol)}` : asText(symbol);
  return `${CHANGE_GLYPHS[kind]} ${kind} ${name}${detail ? ` — ${asText(detail)}` : ""}`;
}

/** What git has to say about a touch, to follow its description. */
export function evidenceText({ diff, mark, summary, unsure }: FileTouch): string {
  const facts: string[] = [];
  if (diff && !summary?.includes(diffSize(diff))) facts.push(diffSize(diff));
  if (mark === "unlogged") facts.push("unlogged");
  if (mark === "unconfirmed") facts.push("unconfirmed: git saw no change");
  if (unsure) facts.push("author unsure");
  return facts.length > 0 ? ` {${facts.join(", ")}}` : "";
}
