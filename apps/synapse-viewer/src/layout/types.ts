import type { Link, MapNode } from "@x/mindmap";
import type { Box, Point, Size } from "./geometry.ts";
import type { ShownTree } from "./visible.ts";

export const CARD_WIDTH = 232;
/** From a card's top to the middle of its first line, where lines meet it. */
export const ANCHOR_Y = 18;
export const BEND_RADIUS = 8;
export const ROW_GAP = 10;
export const FRAME_PADDING = 12;

/** Text is measured by the page, so that the layout itself runs anywhere. */
export interface Ruler {
  cardHeight(node: MapNode): number;
  labelSize(label: string): Size;
}

export interface Card extends Box {
  tree: ShownTree;
  /** It is the title of the frame around its descendants. */
  isHeading?: boolean;
}

/** A line from a parent to a child, or to a frame of children. */
export interface Branch {
  points: Point[];
  box: Box;
}

export interface Wire extends Branch {
  link: Link;
  labelBox: Box;
  /** Its label would cover something, so it shows only while the wire is traced. */
  isCrowded?: boolean;
  /** A dependency, which is drawn only while it is traced. */
  isDependency?: boolean;
}

export interface Layout {
  cards: Map<string, Card>;
  frames: Box[];
  branches: Branch[];
  wires: Wire[];
  bounds: Box;
}
