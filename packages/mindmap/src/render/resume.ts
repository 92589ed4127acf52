import { clip, safeLine, terminalSafe } from "@x/text";
import { type Activity, type Mindmap, type NodeFields, ROOT_ID } from "../document.ts";
import { DocumentState } from "../document-state.ts";
import { quoted } from "../input.ts";
import { activeIn, readyIn } from "../plan.ts";
import { firstOf, type MapState } from "../state.ts";
import { fitSections, type Item, type Section } from "./fit-sections.ts";
import { steeringText } from "./unread.ts";

/** 500 tokens. */
const BRIEF_LENGTH = 2_000;
/** The part of a brief that a person's edits and comments may take. */
export const UNREAD_LENGTH = 900;

/** A list is read no further than this, so a brief costs the same in any size of map. */
const MOST_LISTED = 25;

/** Where the work stands, with ids, in at most 500 tokens. `unread` is what a person has said. */
export function resumeBrief(map: Mindmap, unread: readonly Activity[] = []): string {
  return briefOf(new DocumentState(map), unread);
}

export function briefOf(state: MapState, unread: readonly Activity[]): string {
  const { id, title } = state.header();
  const { completed, total } = state.progress();
  const active = activeIn(state);
  const above = active ? ancestorsOf(state, active) : [state.node(ROOT_ID)!];
  const inHand = active ? [active, ...above] : above;

  const isOpen = ({ resolution = "open" }: NodeFields): boolean => resolution === "open";
  const isUnderWay = (task: NodeFields): boolean => task.id !== active?.id && !state.isDone(task);
  const loops = inHand.flatMap(({ flags = [] }) => flags.filter((flag) => flag.gotOut === false));
  // What is noted on the task in hand, or on anything that it is part of, still binds the agent.
  const notes = [
    ...inHand.flatMap((node) => state.childrenOfType(node.id, "note").reverse()),
    ...above.filter((node) => node.notes),
  ].filter((node) => node.role !== "loop");

  const head = `Mindmap ${id}, goal ${quoted(title, 160)}: ${completed}/${total} tasks done.`;
  return fitSections(head, BRIEF_LENGTH, [
    { heading: "Active", items: [active ? inFull(active) : { short: "none" }] },
    { heading: "From the user", items: unread.map(unreadItem), comesFirst: true },
    section("Stuck", loops, ({ detail }) => ({ short: clip(safeLine(detail), 160) })),
    section("Ready", first(readyIn(state)), named),
    section("Blocked", first(state.newest("blocked")), inFull),
    section("Decisions", first(state.newest("decision")), inFull),
    section("Open hypotheses", first(state.newest("hypothesis"), isOpen), named),
    section("Files in flight", filesInFlight(state), (path) => ({
      short: clip(safeLine(path), 120),
    })),
    section("Also in progress", first(state.newest("in_progress"), isUnderWay), named),
    section("Notes", notes, inFull),
    section("Risks", first(state.newest("risk")), inFull),
  ]);
}

function ancestorsOf(state: MapState, { parent }: NodeFields): NodeFields[] {
  const node = parent === null ? undefined : state.node(parent);
  return node ? [node, ...ancestorsOf(state, node)] : [];
}

/** One more than can be listed, which tells whether there are more. */
function first(nodes: Iterable<NodeFields>, keep?: (node: NodeFields) => boolean): NodeFields[] {
  return firstOf(nodes, MOST_LISTED + 1, keep);
}

function section<Value>(heading: string, values: Value[], asItem: (value: Value) => Item): Section {
  const isCut = values.length > MOST_LISTED;
  return { heading, items: values.slice(0, MOST_LISTED).map(asItem), isCut };
}

/** What the tasks in progress have edited, newest first. */
function filesInFlight(state: MapState): string[] {
  const edits = first(state.newest("in_progress"))
    .flatMap((task) => state.touches(task.id))
    .filter((touch) => touch.action !== "read")
    .sort((a, b) => Number(a.timestamp < b.timestamp) - Number(a.timestamp > b.timestamp));
  return [...new Set(edits.map((touch) => touch.path))];
}

function unreadItem(line: Activity): Item {
  return { short: clip(terminalSafe(steeringText(line)), UNREAD_LENGTH) };
}

function named({ id, label }: NodeFields): Item {
  return { short: `${id} "${clip(safeLine(label), 80)}"` };
}

/** Half of a rule can say the opposite of all of it. So notes are given whole, or said to be missing. */
function inFull(node: NodeFields): Item {
  const { id, label, notes } = node;
  return {
    whole: `${id} "${safeLine(label)}"${notes ? ` (${safeLine(notes)})` : ""}`,
    short: `${named(node).short}${notes ? " (notes not shown)" : ""}`,
  };
}
