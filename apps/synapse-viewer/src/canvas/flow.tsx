import { activeTask, type Mindmap, ROOT_ID } from "@x/mindmap";
import { ReactFlow } from "@xyflow/react";
import { Crosshair, Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { overlaps, type Size } from "../layout/geometry.ts";
import type { Card, Layout } from "../layout/types.ts";
import { ancestorsOf } from "../state/lineage.ts";
import { select } from "../state/navigation.ts";
import { useViewer } from "../state/store.ts";
import { IconButton } from "../ui/controls.tsx";
import { type CardNode, CardView } from "./card.tsx";
import { cardText } from "./card-text.ts";
import { Lines } from "./lines.tsx";
import { Silhouettes } from "./silhouettes.tsx";
import { useCamera } from "./use-camera.ts";

const NODE_TYPES = { card: CardView };
const MAX_CARDS = 500;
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

/** To a screen reader the cards are the items of a tree, and their wrappers are nothing. */
const WRAPPER = { domAttributes: { "aria-roledescription": undefined } };

function nameTree(flow: HTMLDivElement | null): void {
  const cards = flow?.querySelector(".react-flow__nodes");
  if (cards) Object.assign(cards, { role: "tree", ariaLabel: "Mindmap" });
}

interface FlowProps {
  map: Mindmap;
  layout: Layout;
  size: Size;
  matches: ReadonlySet<string> | undefined;
}

/** The cards under a camera. Only those near the screen exist in the page. */
export function Flow({ map, layout, size, matches }: FlowProps): ReactNode {
  const camera = useCamera(map, layout, size);
  const { area } = camera;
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

  return (
    <>
      <div className="flow">
        <ReactFlow
          {...VIEW_ONLY}
          ref={nameTree}
          nodes={nodes}
          nodeTypes={NODE_TYPES}
          defaultViewport={camera.start}
          minZoom={camera.minZoom}
          maxZoom={2}
          panOnScroll
          panOnScrollSpeed={1}
          onViewportChange={camera.onMove}
          onPaneClick={() => select(undefined)}
        >
          <Lines layout={layout} area={area} />
          {isFar && <Silhouettes map={map} layout={layout} matches={matches} />}
        </ReactFlow>
      </div>
      <div className="camera-controls">
        <IconButton Icon={ZoomOut} label="Zoom out" onClick={camera.zoomOut} />
        <IconButton Icon={ZoomIn} label="Zoom in" onClick={camera.zoomIn} />
        <IconButton Icon={Maximize} label="Fit" isLabelled onClick={camera.fit} />
        <IconButton Icon={Crosshair} label="Focus" isLabelled onClick={camera.focus} />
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
    const active = activeTask(map);
    const aboveActive = active ? ancestorsOf(map, map.nodes[active.id]!) : [];
    const make = (card: Card): CardNode => {
      const { x, y, width, height, tree } = card;
      const { node, hiddenCount } = tree.data;
      const hidesActive = hiddenCount > 0 && aboveActive.includes(node);
      const isTabStop = card === layout.cards.get(cursorId);
      const data = {
        card,
        text: cardText(map, node),
        isMatch: matches?.has(node.id),
        isTabStop,
        hidesActive,
      };
      const size = { width, height };
      return {
        ...WRAPPER,
        id: node.id,
        type: "card",
        position: { x, y },
        ...size,
        measured: size,
        data,
      };
    };
    return (card) => made.get(card) ?? made.set(card, make(card)).get(card)!;
  }, [map, layout, matches, cursorId]);
}
