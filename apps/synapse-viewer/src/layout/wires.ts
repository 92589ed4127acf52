// Links that no diagram holds. They loop round the right-hand side of what lies between their ends.
import type { Link, Mindmap } from "@x/mindmap";
import { type Box, boundsOf, centredOn, overlaps, type Point } from "./geometry.ts";
import type { Sheet } from "./sheet.ts";
import { ANCHOR_Y, ROW_GAP, type Ruler, type Wire } from "./types.ts";

const LANE_WIDTH = 12;
const LANES = 4;
/** Where a wire meets a card's side: below the fold button and the line to the children. */
const SIDE_Y = ANCHOR_Y + 12;
/** Finding a free way looks at every card. Past this many wires, the rest go straight. */
const MAX_ROUTED = 100;

export function looseWires(map: Mindmap, sheet: Sheet, ruler: Ruler): Wire[] {
  const drawn = new Set(sheet.wires.map((wire) => wire.link));
  const cards: Box[] = [...sheet.cards.values()];
  const labels = sheet.wires.map((wire) => wire.labelBox);
  const links = [...map.links.filter((link) => !drawn.has(link)), ...dependencies(map)];

  return links
    .filter(({ from, to }) => sheet.cards.has(from) && sheet.cards.has(to))
    .map((link, index): Wire => {
      const [from, to] = [sheet.cards.get(link.from)!, sheet.cards.get(link.to)!];
      const isRouted = index < MAX_ROUTED;
      const span = boundsOf([from, to]);
      const band = {
        x: 0,
        y: span.y - ROW_GAP,
        width: Infinity,
        height: span.height + 4 * ROW_GAP,
      };
      const obstacles = isRouted ? cards.filter((card) => overlaps(card, band)) : [];
      const passed = boundsOf([span, ...obstacles]);
      const x = passed.x + passed.width + LANE_WIDTH * (2 + (index % LANES));

      const leaving = wayOut(from, x, obstacles, from === to ? ROW_GAP / 2 : SIDE_Y);
      const arriving = wayOut(to, x, obstacles, SIDE_Y).reverse();
      const points = [...leaving, ...arriving];
      const size = ruler.labelSize(link.label);
      const middle = (leaving.at(-1)!.y + arriving[0]!.y) / 2;
      const labelBox = centredOn({ x: x + size.width / 2 - LANE_WIDTH, y: middle }, size);
      const isDependency = "isDependency" in link;
      const covers = (other: Box): boolean => overlaps(other, labelBox);
      const isCrowded = !isRouted || labels.some(covers) || cards.some(covers);
      if (!isCrowded && !isDependency) labels.push(labelBox);
      const box = boundsOf([...points, labelBox]);
      return { link, points, labelBox, box, isCrowded, isDependency };
    });
}

function dependencies(map: Mindmap): (Link & { isDependency: true })[] {
  return Object.values(map.nodes).flatMap(({ id: from, dependsOn = [] }) =>
    dependsOn.map((to) => {
      return { id: `${from} ${to}`, from, to, label: "needs", style: "dashed", isDependency: true };
    }),
  );
}

/**
 * From a card to the lane at `x`: straight, or else through a gap between other cards. A wire that
 * went behind a card would seem to start there.
 */
function wayOut(card: Box, x: number, obstacles: Box[], sideY: number): Point[] {
  const right = card.x + card.width;
  const straight = [
    { x: right, y: card.y + sideY },
    { x, y: card.y + sideY },
  ];
  const inTheWay = (way: Point[]): Box[] => {
    const legs = way.slice(1).map((point, index) => boundsOf([way[index]!, point]));
    return obstacles.filter((box) => box !== card && legs.some((leg) => overlaps(box, leg)));
  };
  const blockers = inTheWay(straight);
  if (blockers.length === 0) return straight;

  const foot = { x: right - 2 * LANE_WIDTH, y: card.y + card.height };
  const detours = [card, ...blockers.slice(0, LANES)]
    .flatMap(({ y, height }) => [y + height + LANE_WIDTH + 4, y + height + ROW_GAP / 2])
    .filter((y) => y > foot.y)
    .map((y) => [foot, { x: foot.x, y }, { x, y }]);
  return detours.find((way) => inTheWay(way).length === 0) ?? straight;
}
