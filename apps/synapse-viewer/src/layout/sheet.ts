import type { Link } from "@x/mindmap";
import { layOutDiagram } from "./diagram.ts";
import { type Box, boundsOf, centredOn, type Point } from "./geometry.ts";
import {
  type Branch,
  CARD_WIDTH,
  type Card,
  FRAME_PADDING,
  ROW_GAP,
  type Ruler,
  type Wire,
} from "./types.ts";
import type { ShownTree } from "./visible.ts";

/** A drawing in the making. Each method puts something at a corner, and returns the room it took. */
export class Sheet {
  readonly cards = new Map<string, Card>();
  readonly frames: Box[] = [];
  readonly branches: Branch[] = [];
  readonly wires: Wire[] = [];
  readonly #ruler: Ruler;

  constructor(ruler: Ruler) {
    this.#ruler = ruler;
  }

  card(tree: ShownTree, { x, y }: Point): Card {
    const card = { x, y, width: CARD_WIDTH, height: this.#ruler.cardHeight(tree.data.node), tree };
    this.cards.set(tree.data.node.id, card);
    return card;
  }

  branch(points: Point[]): void {
    this.branches.push({ points, box: boundsOf(points) });
  }

  frame(corner: Point, fill: (inside: Point) => Box[]): Box {
    const inside = { x: corner.x + FRAME_PADDING, y: corner.y + FRAME_PADDING };
    const { width, height } = boundsOf([corner, ...fill(inside)]);
    const frame = { ...corner, width: width + FRAME_PADDING, height: height + FRAME_PADDING };
    this.frames.push(frame);
    return frame;
  }

  /** Leaves in columns, read downwards. */
  grid(leaves: ShownTree[], corner: Point, columns: number): Box[] {
    const perColumn = Math.ceil(leaves.length / columns);
    let y = corner.y;
    return leaves.map((leaf, index) => {
      if (index % perColumn === 0) y = corner.y;
      const x = corner.x + Math.floor(index / perColumn) * (CARD_WIDTH + ROW_GAP);
      const card = this.card(leaf, { x, y });
      y += card.height + ROW_GAP;
      return card;
    });
  }

  /** Whole branches as a flow along `links`. Lone cards would widen it, so they go underneath. */
  diagram(tops: ShownTree[], links: Link[], corner: Point): Box[] {
    const idOf = (tree: ShownTree): string => tree.data.node.id;
    const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
    const isLone = (tree: ShownTree): boolean => !tree.children && !linked.has(idOf(tree));
    const members = tops.filter((top) => !isLone(top)).flatMap((top) => top.descendants());
    const { width, height, centres, routes } = layOutDiagram({
      nodes: members.map((member) => ({
        id: idOf(member),
        width: CARD_WIDTH,
        height: this.#ruler.cardHeight(member.data.node),
      })),
      edges: [
        ...links.map(({ from, to, label }) => ({ from, to, ...this.#ruler.labelSize(label) })),
        ...tops
          .flatMap((top) => top.links())
          .map(({ source, target }) => ({
            from: idOf(source),
            to: idOf(target),
            width: 0,
            height: 0,
          })),
      ],
    });

    const moved = ({ x, y }: Point): Point => ({ x: corner.x + x, y: corner.y + y });
    for (const [index, member] of members.entries()) {
      const card = this.card(member, corner);
      Object.assign(card, centredOn(moved(centres[index]!), card));
    }
    for (const [index, route] of routes.entries()) {
      const points = route.points.map(moved);
      const link = links[index];
      if (link) {
        const labelBox = centredOn(moved(route.label), this.#ruler.labelSize(link.label));
        this.wires.push({ link, points, labelBox, box: boundsOf([...points, labelBox]) });
      } else {
        this.branch(points);
      }
    }
    const below = { x: corner.x, y: corner.y + height + 2 * ROW_GAP };
    const columns = Math.max(2, Math.floor((width + ROW_GAP) / (CARD_WIDTH + ROW_GAP)));
    return [{ ...corner, width, height }, ...this.grid(tops.filter(isLone), below, columns)];
  }
}
