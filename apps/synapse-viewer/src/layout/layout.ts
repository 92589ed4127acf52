// A parent stands level with its first child, and each branch has a band of its own. So a new
// node moves only what is below it, and the picture holds still while an agent works.
import { isConceptType, type Link, type Mindmap } from "@x/mindmap";
import { type Box, boundsOf, type Point } from "./geometry.ts";
import { Sheet } from "./sheet.ts";
import {
  ANCHOR_Y,
  BEND_RADIUS,
  CARD_WIDTH,
  type Card,
  type Layout,
  ROW_GAP,
  type Ruler,
} from "./types.ts";
import { type ShownTree, shownTree, type View } from "./visible.ts";
import { looseWires } from "./wires.ts";

const COLUMN_GAP = 44;
/** For children that hang below their parent, as in a file tree. The root's do, to save a column. */
const INDENT = 36;
const MIN_FRAMED_LEAVES = 7;
/** Dagre's time grows steeply. Concepts past these counts of cards plus links stay a tree. */
const MAX_PER_DIAGRAM = 150;
const MAX_IN_ALL_DIAGRAMS = 400;

/** Draws a child, or a frame of children, and returns the room that it took. */
type Draw = (corner: Point) => Box;

export interface LayoutOptions {
  view: View;
  folded: ReadonlySet<string>;
  ruler: Ruler;
  /** For a screen with room for one column: all children hang below their parents. */
  isOutline?: boolean;
}

export function layOut(map: Mindmap, { view, folded, ruler, isOutline }: LayoutOptions): Layout {
  const sheet = new Sheet(ruler);
  const linksFrom = new Map<string, Link[]>();
  for (const link of map.links) {
    if (!linksFrom.has(link.from)) linksFrom.set(link.from, []);
    linksFrom.get(link.from)!.push(link);
  }
  let diagramRoom = MAX_IN_ALL_DIAGRAMS;

  /** The links among some branches, if there are any and a diagram can hold them. */
  const claimDiagram = (tops: ShownTree[]): Link[] | undefined => {
    const ids = new Set(tops.flatMap((top) => top.descendants()).map(({ data }) => data.node.id));
    const links = [...ids]
      .flatMap((id) => linksFrom.get(id) ?? [])
      .filter(({ from, to }) => from !== to && ids.has(to));
    const size = ids.size + links.length;
    if (links.length === 0 || size > Math.min(MAX_PER_DIAGRAM, diagramRoom)) return undefined;
    diagramRoom -= size;
    return links;
  };

  const drawBranch = (tree: ShownTree, corner: Point): Box => {
    const { children } = tree;
    if (!children) return sheet.card(tree, corner);
    const links = isConcept(tree) ? claimDiagram(children) : undefined;
    if (!links) return drawChildren(sheet.card(tree, corner), groups(children));
    return sheet.frame(corner, (inside) => {
      const heading = Object.assign(sheet.card(tree, corner), { isHeading: true });
      return sheet.diagram(children, links, { x: inside.x, y: heading.y + heading.height + 4 });
    });
  };

  const groups = (children: ShownTree[]): Draw[] => {
    const concepts = children.filter(isConcept);
    // A lone concept with children becomes the heading of its own diagram.
    const links = concepts.length > 1 && linksJoin(concepts) ? claimDiagram(concepts) : undefined;
    const rest = links ? children.filter((child) => !isConcept(child)) : children;
    const draws = leafRuns(rest).flatMap((run): Draw[] => {
      if (run.length < MIN_FRAMED_LEAVES) return run.map((tree) => (at) => drawBranch(tree, at));
      const columns = isOutline ? 1 : Math.ceil(Math.sqrt(run.length / 4));
      return [(at) => sheet.frame(at, (inside) => sheet.grid(run, inside, columns))];
    });
    if (links)
      draws.push((at) => sheet.frame(at, (inside) => sheet.diagram(concepts, links, inside)));
    return draws;
  };

  const linksJoin = (tops: ShownTree[]): boolean => {
    const ids = new Set(tops.map(({ data }) => data.node.id));
    return [...ids].some((id) => linksFrom.get(id)?.some(({ to }) => to !== id && ids.has(to)));
  };

  const drawChildren = (parent: Card, draws: Draw[]): Box => {
    const hangs = isOutline || parent.tree.depth === 0;
    const x = parent.x + (hangs ? INDENT : CARD_WIDTH + COLUMN_GAP);
    const trunkX = hangs ? parent.x + ANCHOR_Y : x - COLUMN_GAP / 2;
    let y = hangs ? parent.y + parent.height + ROW_GAP : parent.y;
    let trunkY = hangs ? parent.y + parent.height : parent.y + ANCHOR_Y;
    const boxes = draws.map((draw, index) => {
      const end = { x, y: y + ANCHOR_Y };
      if (index === 0 && !hangs) {
        sheet.branch([{ x: parent.x + CARD_WIDTH, y: end.y }, end]);
      } else {
        sheet.branch([{ x: trunkX, y: trunkY }, { x: trunkX, y: end.y }, end]);
        // The trunk goes on from where this branch begins to bend.
        trunkY = end.y - BEND_RADIUS;
      }
      const box = draw({ x, y });
      y += box.height + ROW_GAP;
      return box;
    });
    return boundsOf([parent, ...boxes]);
  };

  const tree = shownTree(map, view, folded);
  // The plan reads first, however early the agent drew the architecture.
  tree.children?.sort((a, b) => Number(isConcept(a)) - Number(isConcept(b)));
  const drawing = drawBranch(tree, { x: 0, y: 0 });
  const wires = [...sheet.wires, ...looseWires(map, sheet, ruler)];
  const drawnWires = wires.filter((wire) => !wire.isDependency).map((wire) => wire.box);
  const { cards, frames, branches } = sheet;
  return { cards, frames, branches, wires, bounds: boundsOf([drawing, ...drawnWires]) };
}

function isConcept(tree: ShownTree): boolean {
  return isConceptType(tree.data.node.type);
}

/** Siblings in order, with leaves that stand side by side gathered into runs. */
function leafRuns(siblings: ShownTree[]): ShownTree[][] {
  // A folded branch is no leaf here, or unfolding it would break up its frame.
  const isLeaf = (tree: ShownTree): boolean => !tree.children && tree.data.hiddenCount === 0;
  const runs: ShownTree[][] = [];
  for (const sibling of siblings) {
    const run = runs.at(-1);
    if (run && isLeaf(sibling) && isLeaf(run[0]!)) run.push(sibling);
    else runs.push([sibling]);
  }
  return runs;
}
