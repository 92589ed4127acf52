// Edits of JSON text by offsets. Removing a member exactly undoes appending it.
import { createScanner, type Node } from "jsonc-parser";
import { lineEndOf, splice } from "./config.ts";

/** How a new member is laid out. With no `unit`, it takes one line. */
interface Layout {
  indent: string;
  unit: string | undefined;
  /** What follows a colon or a comma within a line. */
  gap: string;
}

export function endOf(node: Node): number {
  return node.offset + node.length;
}

/** Appends `value` to an array, or as `key` to an object, in the layout of its neighbours. */
export function appendMember(
  text: string,
  container: Node,
  key: string | undefined,
  value: unknown,
): string {
  const last = container.children?.at(-1);
  const layout = layoutIn(text, container);
  const label = key === undefined ? "" : `${JSON.stringify(key)}:${layout.gap}`;
  const member = label + render(text, value, layout);
  const close = endOf(container) - 1;
  const contentEnd = text.slice(0, close).trimEnd().length;

  if (layout.unit === undefined) {
    if (!last) return splice(text, container.offset + 1, container.offset + 1, member);
    return splice(text, endOf(last), endOf(last), `,${layout.gap}${member}`);
  }
  const lineEnd = lineEndOf(text);
  const line = lineEnd + layout.indent + member;
  if (!last) {
    return splice(text, contentEnd, close, line + lineEnd + indentAt(text, container.offset));
  }
  // Blanks at the end of the last line stay with it.
  const at =
    contentEnd + (/^[ \t]*(?=[\r\n])/.exec(text.slice(contentEnd, close))?.[0].length ?? 0);
  if (commaAfter(text, endOf(last)) !== undefined) return splice(text, at, at, `${line},`);
  return splice(splice(text, at, at, line), endOf(last), endOf(last), ",");
}

export function replaceValue(text: string, node: Node, value: unknown): string {
  const member = memberOf(node);
  const layout = layoutIn(text, member.parent!);
  const oneLine = !/[\r\n]/.test(text.slice(node.offset, endOf(node)));
  const unit = oneLine ? undefined : layout.unit;
  const rendered = render(text, value, { ...layout, indent: indentAt(text, member.offset), unit });
  return splice(text, node.offset, endOf(node), rendered);
}

/** Removes a member with one comma and its own line, and no comment outside it. */
export function removeMember(text: string, node: Node): string {
  const member = memberOf(node);
  const siblings = member.parent!.children!;
  const previous = siblings[siblings.indexOf(member) - 1];
  const commaBefore = previous && commaAfter(text, endOf(previous));
  const ownComma = commaAfter(text, endOf(member));
  const contentEnd = text.slice(0, member.offset).trimEnd().length;
  const lead = text.slice(contentEnd, member.offset);
  const rest = ownComma === undefined ? text : splice(text, ownComma, ownComma + 1);

  const lineBreak = /(?:\r\n|\n|\r)[ \t]*$/.exec(lead);
  let start = member.offset - (lineBreak?.[0].length ?? lead.length);
  if (!lineBreak && previous && commaBefore === contentEnd - 1) {
    return splice(text, commaBefore, endOf(member));
  }
  // Whatever else is on the member's line must not slide up behind a `//` comment.
  const before = text.slice(previous ? endOf(previous) : member.parent!.offset, member.offset);
  const follower = /^[ \t]*([^ \t])/.exec(rest.slice(endOf(member)))?.[1] ?? "\n";
  const closes = "}]".includes(follower) && !endsInLineComment(before);
  if (lineBreak && !"\r\n".includes(follower) && !closes) start = member.offset;

  const removed = splice(rest, start, endOf(member));
  if (ownComma !== undefined || commaBefore === undefined) return removed;
  return splice(removed, commaBefore, commaBefore + 1);
}

function endsInLineComment(between: string): boolean {
  const scanner = createScanner(between);
  const end = between.trimEnd().length;
  let token = "";
  while (scanner.getPosition() < end) {
    scanner.scan();
    token = between.slice(scanner.getTokenOffset(), scanner.getPosition());
  }
  return token.startsWith("//");
}

function memberOf(node: Node): Node {
  return node.parent?.type === "property" ? node.parent : node;
}

/** The offset of the next token, if it is a comma. */
function commaAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function lineBefore(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf("\n", offset), text.lastIndexOf("\r", offset)) + 1;
  return text.slice(start, offset);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(lineBefore(text, offset))![0];
}

function layoutIn(text: string, container: Node): Layout {
  let root = container;
  while (root.parent) root = root.parent;
  const first = root.children?.[0];
  const gap = first && text[first.children![1]!.offset - 1] === ":" ? "" : " ";
  const unit = (first && indentAt(text, first.offset)) || "  ";
  const startsLine = (node: Node) => lineBefore(text, node.offset).trim() === "";

  const own = container.children?.findLast(startsLine);
  if (own) return { indent: indentAt(text, own.offset), unit, gap };
  const indent = indentAt(text, container.offset) + unit;
  const oneLine = container.children?.length || (first && !startsLine(first));
  return { indent, unit: oneLine ? undefined : unit, gap };
}

function render(text: string, value: unknown, { indent, unit, gap }: Layout): string {
  // A line break in JSON is never inside a string.
  if (unit !== undefined)
    return JSON.stringify(value, null, unit).replaceAll("\n", lineEndOf(text) + indent);
  if (gap === "") return JSON.stringify(value);
  return JSON.stringify(value, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "");
}
