// Sharing a fixed length between several lists, so that a long one cannot crowd out a short one.
import { clip } from "@x/text";

export interface Item {
  short: string;
  /** Given in place of `short` if there is room, ahead of the other lists' further items. */
  whole?: string;
}

export interface Section {
  heading: string;
  items: Item[];
  /** There are more than `items`, and they were not counted. */
  isCut?: boolean;
  /** It gets all that it asks for, before any other. */
  comesFirst?: boolean;
}

/** `head`, and a line for each section that has items. */
export function fitSections(head: string, maxLength: number, sections: Section[]): string {
  const slots = sections.map((section) => {
    const shown: (string | undefined)[] = [];
    return { ...section, shown, line: lineOf(section, shown) };
  });
  let room = maxLength - head.length - slots.reduce((sum, { line }) => sum + line.length, 0);
  const show = (slot: (typeof slots)[number], index: number, text: string | undefined): boolean => {
    if (text === undefined) return false;
    const before = slot.shown[index];
    slot.shown[index] = text;
    const line = lineOf(slot, slot.shown);
    const fits = line.length - slot.line.length <= room;
    if (fits) {
      room -= line.length - slot.line.length;
      slot.line = line;
    } else slot.shown[index] = before;
    return fits;
  };

  for (const slot of slots.filter(({ comesFirst }) => comesFirst)) {
    slot.items.every(({ short }, index) => show(slot, index, short));
  }
  const others = slots.filter(({ comesFirst }) => !comesFirst);
  const longest = Math.max(...others.map(({ items }) => items.length));
  for (const slot of others) show(slot, 0, slot.items[0]?.short);
  for (let index = 0; index < longest; index++) {
    for (const slot of others) show(slot, index, slot.items[index]?.whole);
  }
  // A list stops at its first item that does not fit, so that it keeps its order.
  for (let index = 0, growing = others; index < longest; index++) {
    growing = growing.filter(
      (slot) => slot.shown[index] ?? show(slot, index, slot.items[index]?.short),
    );
  }
  return clip(head + slots.map(({ line }) => line).join(""), maxLength);
}

/** A section's shown items, after a line break. Empty if the section is. */
function lineOf({ heading, items, isCut }: Section, shown: (string | undefined)[]): string {
  if (items.length === 0) return "";
  const parts = shown.filter((text) => text !== undefined);
  if (isCut) parts.push("and more");
  else if (parts.length < items.length) parts.push(`+${items.length - parts.length} more`);
  return `\n${heading}: ${parts.join("; ")}`;
}
