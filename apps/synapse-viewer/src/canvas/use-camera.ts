import { activeTask, type Mindmap, ROOT_ID } from "@x/mindmap";
import { useReactFlow, type Viewport } from "@xyflow/react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { shallow } from "zustand/shallow";
import type { Box, Size } from "../layout/geometry.ts";
import type { Layout } from "../layout/types.ts";
import { getState, useViewer } from "../state/store.ts";
import { centred, drawnArea, fitted, opening, revealing } from "./camera.ts";

const GLIDE = { duration: matchMedia("(prefers-reduced-motion)").matches ? 0 : 200 };

interface Camera {
  start: Viewport;
  minZoom: number;
  /** The part of the map to draw. */
  area: Box;
  onMove(viewport: Viewport): void;
  zoomIn(): void;
  zoomOut(): void;
  fit(): void;
  focus(): void;
}

/** It moves for the user and for a request to reveal a card, and never for a new layout. */
export function useCamera(map: Mindmap, layout: Layout, size: Size): Camera {
  const flow = useReactFlow();
  const cardOf = (id = ""): Box | undefined => layout.cards.get(id);
  const mainCard = (): Box | undefined =>
    cardOf(getState().selectedId) ?? cardOf(activeTask(map)?.id);
  const [start] = useState(() => opening(layout.bounds, size, mainCard()));
  const viewport = useRef(start);
  const [area, setArea] = useState(() => drawnArea(start, size));

  const onMove = (moved: Viewport): void => {
    viewport.current = moved;
    const next = drawnArea(moved, size);
    setArea((last) => (shallow(last, next) ? last : next));
  };
  const isShown = (card: Box, within: Size): boolean =>
    revealing(card, within, viewport.current) === viewport.current;
  const show = useEffectEvent((card: Box | undefined) => {
    if (!card || isShown(card, size)) return;
    void flow.setViewport(revealing(card, size, viewport.current), GLIDE);
  });

  const request = useViewer((state) => state.reveal);
  const onRequest = useEffectEvent((id: string) => show(cardOf(id)));
  useEffect(() => {
    if (request && flow.viewportInitialized) onRequest(request.id);
  }, [request, flow.viewportInitialized]);

  const lastSize = useRef(size);
  const onResize = useEffectEvent((resized: Size) => {
    onMove(viewport.current);
    // The panel that a click has opened must not cover the card that was clicked.
    const selected = cardOf(getState().selectedId);
    if (selected && isShown(selected, lastSize.current)) show(selected);
    lastSize.current = resized;
  });
  useEffect(() => onResize(size), [size]);

  const whole = fitted(layout.bounds, size);
  return {
    start,
    minZoom: Math.min(0.2, whole.zoom),
    area,
    onMove,
    zoomIn: () => flow.zoomIn(GLIDE),
    zoomOut: () => flow.zoomOut(GLIDE),
    fit: () => flow.setViewport(whole, GLIDE),
    focus: () => flow.setViewport(centred(mainCard() ?? cardOf(ROOT_ID)!, size, 1), GLIDE),
  };
}
