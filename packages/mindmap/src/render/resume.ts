import { clip, terminalSafe } from "@x/store/text";
import type { Activity, Mindmap, NodeFields } from "../document.ts";
import { DocumentState } from "../document-state.ts";
import { quoted } from "../input.ts";
import { activeIn, readyIn } from "../plan.ts";
import { firstOf, type MapState } from "../state.ts";
import { plain } from "./lines.ts";
import { steeringText } from "./unread.ts";

/** 500 tokens. */
const BRIEF_LENGTH = 2_000;
/** The part of a brief that a person's edits and comments may take. */
export const UNREAD_LENGTH = 900;

const SETTLED = /^\W*(?:confirmed|verified|refuted|disproved|rejected|ruled out)\b/i;

/** A list is read no further than this, so a brief costs the same in any size of map. */
const MOST_LISTED = 25;

interface Section {
  heading: string;
  items: string[];
  /** There are more than `items`, and they were not counted. */
  isCut?: boolean;
}

/** Where the work stands, with ids, in at most 500 tokens. `unread` is what a person has said. */
export function resumeBrief(map: Mindmap, unread: readonly Activity[] = []): string {
  return briefOf(new DocumentState(map), unread);
}

export function briefOf(state: MapState, unread: readonly Activity[]): string {
  const { id, title } = state.header();
  const { completed, total } = state.progress();
  const active = activeIn(state);
  const head = [
    `Mindmap ${id}, goal ${quoted(title, 160)}: ${completed}/${total} tasks done.`,
    `Active: ${active ? describe(active, 120, 200) : "none"}`,
  ];

  const listed = (heading: string, nodes: NodeFields[], notesLength = 0): Section =>
    section(heading, nodes, (node) => describe(node, 80, notesLength));
  const isOpen = (hypothesis: NodeFields): boolean => !SETTLED.test(hypothesis.notes ?? "");
  const isUnderWay = (task: NodeFields): boolean => task.id !== active?.id && !state.isDone(task);
  return fill(head, [
    { heading: "From the user", items: unread.map(unreadText) },
    listed("Ready", first(readyIn(state))),
    listed("Blocked", first(state.newest("blocked")), 100),
    listed("Decisions", first(state.newest("decision")), 80),
    listed("Open hypotheses", first(state.newest("hypothesis"), isOpen)),
    section("Files in flight", filesInFlight(state), (path) => clip(plain(path), 120)),
    listed("Also in progress", first(state.newest("in_progress"), isUnderWay)),
    listed("Notes", active ? state.childrenOfType(active.id, "note").reverse() : []),
    listed("Risks", first(state.newest("risk"))),
  ]);
}

/** One more than can be listed, which tells whether there are more. */
function first(nodes: Iterable<NodeFields>, keep?: (node: NodeFields) => boolean): NodeFields[] {
  return firstOf(nodes, MOST_LISTED + 1, keep);
}

function section<Item>(heading: string, items: Item[], asText: (item: Item) => string): Section {
  const isCut = items.length > MOST_LISTED;
  return { heading, items: items.slice(0, MOST_LISTED).map(asText), isCut };
}

/** What the tasks in progress have edited, newest first. */
function filesInFlight(state: MapState): string[] {
  const edits = first(state.newest("in_progress"))
    .flatMap((task) => state.touches(task.id))
    .filter((touch) => touch.action !== "read")
    .sort((a, b) => Number(a.timestamp < b.timestamp) - Number(a.timestamp > b.timestamp));
  return [...new Set(edits.map((touch) => touch.path))];
}

function unreadText(line: Activity): string {
  return clip(terminalSafe(steeringText(line)), UNREAD_LENGTH);
}

/**
 * Gives the first section all it asks for, then the others one item each in turn until the brief
 * is full, so that a long list cannot crowd out a short one.
 */
function fill(head: string[], sections: Section[]): string {
  const shown = sections.map(() => 0);
  const lines = sections.map((each) => lineOf(each, 0));
  let room = BRIEF_LENGTH - head.join("\n").length - lines.join("").length;
  const addTo = (index: number): boolean => {
    if (shown[index] === sections[index]!.items.length) return false;
    const longer = lineOf(sections[index]!, shown[index]! + 1);
    const growth = longer.length - lines[index]!.length;
    if (growth > room) return false;
    room -= growth;
    lines[index] = longer;
    shown[index]!++;
    return true;
  };
  while (addTo(0));
  let growing = sections.map((_, index) => index);
  while (growing.length > 0) growing = growing.filter(addTo);
  return clip(head.join("\n") + lines.join(""), BRIEF_LENGTH);
}

/** A section's first `count` items, after a line break. Empty if the section is. */
function lineOf({ heading, items, isCut }: Section, count: number): string {
  if (items.length === 0) return "";
  const parts = items.slice(0, count);
  if (isCut) parts.push("and more");
  else if (count < items.length) parts.push(`+${items.length - count} more`);
  return `\n${heading}: ${parts.join("; ")}`;
}

function describe(
  { id, label, notes }: NodeFields,
  labelLength: number,
  notesLength: number,
): string {
  const remark = notes && notesLength > 0 ? ` (${clip(plain(notes), notesLength)})` : "";
  return `${id} "${clip(plain(label), labelLength)}"${remark}`;
}
