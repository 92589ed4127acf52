import type { Mindmap } from "@x/mindmap";
import { ViewportPortal } from "@xyflow/react";
import { memo, type ReactNode } from "react";
import type { Layout } from "../layout/types.ts";
import { KINDS } from "../ui/kinds.tsx";
import { cardText } from "./card-text.ts";

/** Stands in for the cards when they are too many and too small to read: one path for each tone. */
export const Silhouettes = memo(function Silhouettes(props: {
  map: Mindmap;
  layout: Layout;
  matches: ReadonlySet<string> | undefined;
}): ReactNode {
  const paths = new Map<string, string>();
  for (const [id, { x, y, width, height, tree }] of props.layout.cards) {
    const own = KINDS[cardText(props.map, tree.data.node).kind].tone;
    const tone = props.matches ? (props.matches.has(id) ? "accent" : "plain") : own;
    paths.set(tone, `${paths.get(tone) ?? ""}M${x} ${y}h${width}v${height}h${-width}z`);
  }
  return (
    <ViewportPortal>
      <svg className="lines silhouettes" aria-hidden="true">
        {[...paths].map(([tone, path]) => (
          <path key={tone} className={`tone-${tone}`} d={path} />
        ))}
      </svg>
    </ViewportPortal>
  );
});
