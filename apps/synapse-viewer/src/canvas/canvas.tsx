import "@xyflow/react/base.css";
import "./canvas.css";
import { type Mindmap, ROOT_ID } from "@x/mindmap";
import { ReactFlowProvider } from "@xyflow/react";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import type { Size } from "../layout/geometry.ts";
import { layOut } from "../layout/layout.ts";
import type { View } from "../layout/visible.ts";
import { Review } from "../review/review.tsx";
import { ancestorsOf } from "../state/lineage.ts";
import { setView } from "../state/navigation.ts";
import { findNodes, highlightedNodes } from "../state/search.ts";
import { useViewer } from "../state/store.ts";
import { rulerFor } from "./card-text.ts";
import { Flow } from "./flow.tsx";
import { HistoryBar } from "./history-bar.tsx";
import { Toolbar } from "./toolbar.tsx";

/** Narrower than this, a second column of cards would be off the screen. */
const OUTLINE_BELOW = 520;

/** The toolbar, and under it the review or the drawing. */
export function Canvas({ map }: { map: Mindmap }): ReactNode {
  const query = useViewer((state) => state.query);
  const isReview = useViewer((state) => state.isReview);
  const found = useMemo(() => findNodes(map, query), [map, query]);
  const Content = isReview ? Review : Drawing;
  return (
    <main className="canvas">
      <Toolbar map={map} found={found} />
      <Content map={map} found={query.trim() ? found : undefined} />
      <HistoryBar map={map} />
    </main>
  );
}

function Drawing({ map, found }: { map: Mindmap; found: string[] | undefined }): ReactNode {
  const [size, setSize] = useState<Size>();
  const watchSize = useCallback((element: HTMLDivElement) => {
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div className="stage" ref={watchSize}>
      {size && <Stage map={map} size={size} found={found} />}
    </div>
  );
}

function Stage({ map, size, found }: { map: Mindmap; size: Size; found?: string[] }): ReactNode {
  const view = useViewer((state) => state.view);
  const folded = useViewer((state) => state.folded);
  const highlight = useViewer((state) => state.highlight);
  const isOutline = size.width < OUTLINE_BELOW;
  const layout = useMemo(
    () => layOut(map, { view, folded, isOutline, ruler: rulerFor(map) }),
    [map, view, folded, isOutline],
  );
  const matches = useMemo(() => {
    const ids = highlight ? highlightedNodes(map, highlight) : found;
    // A fold stands for the matches that it hides.
    const foldOver = (id: string): string =>
      ancestorsOf(map, map.nodes[id]!).find((node) => folded.has(node.id))?.id ?? id;
    return ids && new Set(ids.map(foldOver));
  }, [map, found, highlight, folded]);

  const root = layout.cards.get(ROOT_ID)!.tree;
  const isEmpty = !root.children && root.data.hiddenCount === 0;
  return (
    <>
      {/* Another key is another picture, which gets a camera of its own. */}
      <ReactFlowProvider key={`${view} ${isOutline}`}>
        <Flow map={map} layout={layout} size={size} matches={matches} />
      </ReactFlowProvider>
      {isEmpty && <EmptyView view={view} />}
    </>
  );
}

function EmptyView({ view }: { view: View }): ReactNode {
  return (
    <div className="empty">
      <h2>{view === "hld" ? "No architecture yet" : "No plan yet"}</h2>
      <p>
        {view === "hld"
          ? "Components, decisions and risks appear here once the agent calls map_architecture."
          : "Steps appear here as the agent adds them. To add one yourself, select the goal."}
      </p>
      {view !== "split" && (
        <button type="button" className="button" onClick={() => setView("split")}>
          Show everything
        </button>
      )}
    </div>
  );
}
