import { activeTask, type Mindmap, ROOT_ID } from "@x/mindmap";
import { ReactFlow, useReactFlow, type Viewport } from "@xyflow/react";
import { Crosshair, Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { shallow } from "zustand/shallow";
import { overlaps, type Size } from "../layout/geometry.ts";
import type { Card, Layout } from "../layout/types.ts";
import { select } from "../state/navigation.ts";
import { getState, useViewer } from "../state/store.ts";
import { IconButton } from "../ui/controls.tsx";
import { centred, drawnArea, fitted, opening, revealing } from "./camera.ts";
import { type CardNode, CardView } from "./card.tsx";
import { cardText } from "./card-text.ts";
import { Lines } from "./lines.tsx";
import { Silhouettes } from "./silhouettes.tsx";

const NODE_TYPES = { card: CardView };
const MAX_CARDS = 500;
const GLIDE = { duration: matchMedia("(prefers-reduced-motion)").matches ? 0 : 200 };
/** React Flow only pans, zooms and places the cards. The keys are ours. */
const VIEW_ONLY = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  elementsSelectable: false,
  disableKeyboardA11y: true,
  zoomOnDoubleClick: false,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
};

interface FlowProps {
  map: Mindmap;
  layout: Layout;
  size: Size;
  matches: ReadonlySet<string> | undefined;
}

/** The cards under a camera. Only those near the screen exist in the page. */
export function Flow({ map, layout, size, matches }: FlowProps): ReactNode {
  const flow = useReactFlow();
  const mainCard = (): Card | undefined =>
    layout.cards.get(getState().selectedId ?? "") ?? layout.cards.get(activeTask(map)?.id ?? "");
  const [start] = useState(() => opening(layout.bounds, size, mainCard()));
  const [area, setArea] = useState(() => drawnArea(start, size));
  const onMove = (viewport: Viewport): void => {
    const next = drawnArea(viewport, size);
    setArea((last) => (shallow(last, next) ? last : next));
  };
  const onResize = useEffectEvent((_: Size) => {
    if (!flow.viewportInitialized) return;
    onMove(flow.getViewport());
  });
  useEffect(() => onResize(size), [size]);

  const request = useViewer((state) => state.reveal);
  const onRequest = useEffectEvent((id: string) => {
    const card = layout.cards.get(id);
    const from = flow.getViewport();
    const to = card ? revealing(card, size, from) : from;
    if (to !== from) void flow.setViewport(to, GLIDE);
  });
  useEffect(() => {
    if (request && flow.viewportInitialized) onRequest(request.id);
  }, [request, flow.viewportInitialized]);

  const cursorId = useViewer(({ cursorId: id = "" }) => (layout.cards.has(id) ? id : ROOT_ID));
  const nodeFor = useCardNodes(map, layout, matches, cursorId);
  const near = useMemo(
    () => [...layout.cards.values()].filter((card) => overlaps(card, area)),
    [layout, area],
  );
  const isFar = near.length > MAX_CARDS;
  const nodes = useMemo(
    // The cursor's card stays, so that it keeps the keyboard's focus.
    () => [...new Set([...(isFar ? [] : near), layout.cards.get(cursorId)!])].map(nodeFor),
    [near, isFar, layout, cursorId, nodeFor],
  );

  const whole = fitted(layout.bounds, size);
  const focus = (): unknown =>
    flow.setViewport(centred(mainCard() ?? layout.cards.get(ROOT_ID)!, size, 1), GLIDE);
  return (
    <>
      <div className="flow" role="tree" aria-label="Mindmap">
        <ReactFlow
          {...VIEW_ONLY}
          nodes={nodes}
          nodeTypes={NODE_TYPES}
          defaultViewport={start}
          minZoom={Math.min(0.2, whole.zoom)}
          maxZoom={2}
          onViewportChange={onMove}
          onPaneClick={() => select(undefined)}
        >
          <Lines layout={layout} area={area} />
          {isFar && <Silhouettes map={map} layout={layout} matches={matches} />}
        </ReactFlow>
      </div>
      <div className="camera-controls">
        <IconButton Icon={ZoomOut} label="Zoom out" onClick={() => flow.zoomOut(GLIDE)} />
        <IconButton Icon={ZoomIn} label="Zoom in" onClick={() => flow.zoomIn(GLIDE)} />
        <IconButton
          Icon={Maximize}
          label="Fit"
          isLabelled
          onClick={() => flow.setViewport(whole, GLIDE)}
        />
        <IconButton Icon={Crosshair} label="Focus" isLabelled onClick={focus} />
      </div>
    </>
  );
}

/** Gives a card the same object each time, so that panning does not render it again. */
function useCardNodes(
  map: Mindmap,
  layout: Layout,
  matches: ReadonlySet<string> | undefined,
  cursorId: string,
): (card: Card) => CardNode {
  return useMemo(() => {
    const made = new Map<Card, CardNode>();
    const make = (card: Card): CardNode => {
      const { x, y, width, height, tree } = card;
      const { node } = tree.data;
      const isTabStop = card === layout.cards.get(cursorId);
      const data = { card, text: cardText(map, node), isMatch: matches?.has(node.id), isTabStop };
      const size = { width, height };
      return { id: node.id, type: "card", position: { x, y }, ...size, measured: size, data };
    };
    return (card) => made.get(card) ?? made.set(card, make(card)).get(card)!;
  }, [map, layout, matches, cursorId]);
}
