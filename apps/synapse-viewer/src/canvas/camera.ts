// Where the camera should stand. A viewport puts the point p of the map at p × zoom + (x, y).
import type { Viewport } from "@xyflow/react";
import type { Box, Size } from "../layout/geometry.ts";

const MARGIN = 24;
/** The buttons along the bottom of the canvas. */
const CONTROLS_HEIGHT = 32;
const READABLE_ZOOM = 0.7;
/** The area that is drawn changes in steps of this many screen pixels, and not with each frame. */
const AREA_STEP = 200;

export function fitted(bounds: Box, { width, height }: Size): Viewport {
  const room = { width: width - 2 * MARGIN, height: height - 2 * MARGIN - CONTROLS_HEIGHT };
  const zoom = Math.max(0.001, Math.min(1, room.width / bounds.width, room.height / bounds.height));
  // A map grows to the right, so a small one starts on the left.
  const spare = room.width - bounds.width * zoom;
  const x = MARGIN + (zoom < 1 ? spare / 2 : Math.min(MARGIN, spare / 2)) - bounds.x * zoom;
  return { x, y: MARGIN - bounds.y * zoom, zoom };
}

export function centred(box: Box, { width, height }: Size, zoom: number): Viewport {
  const x = width / 2 - (box.x + box.width / 2) * zoom;
  return { x, y: height / 2 - (box.y + box.height / 2) * zoom, zoom };
}

/** The whole map if that can be read, and else its top corner, or the card that matters most. */
export function opening(bounds: Box, size: Size, card: Box | undefined): Viewport {
  const whole = fitted(bounds, size);
  if (whole.zoom >= READABLE_ZOOM) return whole;
  const corner = { x: MARGIN, y: MARGIN, zoom: 0.9 };
  return card ? revealing(card, size, corner) : corner;
}

/** `from` itself if it shows the box readably. Else it centres the box, on each axis that needs it. */
export function revealing(box: Box, size: Size, from: Viewport): Viewport {
  const { x, y, zoom } = from;
  if (zoom < READABLE_ZOOM / 2) return centred(box, size, 1);
  const fits = (start: number, length: number, room: number): boolean =>
    start >= 0 && start + length * zoom <= room;
  const fitsAcross = fits(box.x * zoom + x, box.width, size.width);
  const fitsDown = fits(box.y * zoom + y, box.height, size.height - CONTROLS_HEIGHT);
  if (fitsAcross && fitsDown) return from;
  const middle = centred(box, size, zoom);
  return { x: fitsAcross ? x : middle.x, y: fitsDown ? y : middle.y, zoom };
}

/** The part of the map that is worth drawing: what is on screen, and a border round it. */
export function drawnArea({ x, y, zoom }: Viewport, { width, height }: Size): Box {
  const step = 2 ** Math.ceil(Math.log2(AREA_STEP / zoom));
  const start = (offset: number): number => (Math.floor(-offset / zoom / step) - 0.5) * step;
  const length = (pixels: number): number => (Math.ceil(pixels / zoom / step) + 2) * step;
  return { x: start(x), y: start(y), width: length(width), height: length(height) };
}
