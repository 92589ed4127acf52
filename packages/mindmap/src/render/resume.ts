import { clip } from "@x/store/text";
import { type Activity, type MapNode, type Mindmap, type NodeFields, walk } from "../document.ts";
import { quoted } from "../input.ts";
import { activeTask, doneTasks, progressOf, readyTasks } from "../plan.ts";
import { plain } from "./lines.ts";
import { steeringText } from "./unread.ts";

/** 500 tokens. */
const BRIEF_LENGTH = 2_000;
/** The part of a brief that a person's edits and comments may take. */
export const UNREAD_LENGTH = 900;

const SETTLED = /^\W*(?:confirmed|verified|refuted|disproved|rejected|ruled out)\b/i;

interface Section {
  heading: string;
  count: number;
  item(index: number): string;
}

/** Where the work stands, with ids, in at most 500 tokens. `unread` is what a person has said. */
export function resumeBrief(map: Mindmap, unread: readonly Activity[] = []): string {
  const nodes = walk(map).map(({ node }) => node);
  const { completed, total } = progressOf(nodes);
  const done = doneTasks(nodes);
  const active = activeTask(map);
  const ofType = (type: string): MapNode[] =>
    nodes.filter((node) => node.type === type).sort(newestFirst);
  const started = nodes.filter((node) => node.status === "in_progress").sort(newestFirst);
  const edits = started
    .flatMap((task) => task.files.filter((touch) => touch.action !== "read"))
    .sort((a, b) => compare(b.timestamp, a.timestamp));
  const paths = [...new Set(edits.map((touch) => touch.path))];

  const head = [
    `Mindmap ${map.id}, goal ${quoted(map.title, 160)}: ${completed}/${total} tasks done.`,
    `Active: ${active ? describe(active, 120, 200) : "none"}`,
  ];
  const listed = (heading: string, items: NodeFields[], notesLength = 0): Section => ({
    heading,
    count: items.length,
    item: (index) => describe(items[index]!, 80, notesLength),
  });
  const sections: Section[] = [
    { heading: "From the user", count: unread.length, item: (at) => unreadText(unread[at]!) },
    listed("Ready", readyTasks(map)),
    listed(
      "Blocked",
      nodes.filter((node) => node.status === "blocked"),
      100,
    ),
    listed("Decisions", ofType("decision"), 80),
    listed(
      "Open hypotheses",
      ofType("hypothesis").filter((node) => !SETTLED.test(node.notes ?? "")),
    ),
    { heading: "Files in flight", count: paths.length, item: (at) => clip(plain(paths[at]!), 120) },
    listed(
      "Also in progress",
      started.filter(({ id }) => id !== active?.id && !done.has(id)),
    ),
    listed(
      "Notes",
      ofType("note").filter((note) => note.parent === active?.id),
    ),
    listed("Risks", ofType("risk")),
  ];
  return fill(head, sections);
}

function unreadText(line: Activity): string {
  return clip(plain(steeringText(line)), UNREAD_LENGTH);
}

/**
 * Gives the first section all it asks for, then the others one item each in turn until the brief
 * is full, so that a long list cannot crowd out a short one.
 */
function fill(head: string[], sections: Section[]): string {
  const shown = sections.map((): string[] => []);
  const text = (): string => {
    const lines = sections.flatMap(({ heading, count }, index) => {
      const items = shown[index]!;
      const more = count > items.length ? [`+${count - items.length} more`] : [];
      return count === 0 ? [] : `${heading}: ${[...items, ...more].join("; ")}`;
    });
    return clip([...head, ...lines].join("\n"), BRIEF_LENGTH + 1);
  };
  const addTo = (index: number): boolean => {
    const items = shown[index]!;
    if (items.length === sections[index]!.count) return false;
    items.push(sections[index]!.item(items.length));
    if (text().length <= BRIEF_LENGTH) return true;
    items.pop();
    return false;
  };
  while (addTo(0));
  let growing = sections.map((_, index) => index);
  while (growing.length > 0) growing = growing.filter(addTo);
  return clip(text(), BRIEF_LENGTH);
}

function describe(
  { id, label, notes }: NodeFields,
  labelLength: number,
  notesLength: number,
): string {
  const remark = notes && notesLength > 0 ? ` (${clip(plain(notes), notesLength)})` : "";
  return `${id} "${clip(plain(label), labelLength)}"${remark}`;
}

function newestFirst(a: NodeFields, b: NodeFields): number {
  return compare(b.updatedAt, a.updatedAt);
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
