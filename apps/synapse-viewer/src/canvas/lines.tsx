// All that is drawn around the cards: frames, the tree's branches and the links.
import { ViewportPortal } from "@xyflow/react";
import { memo, type ReactNode } from "react";
import { type Box, overlaps, roundedPath } from "../layout/geometry.ts";
import { BEND_RADIUS, type Layout, type Wire } from "../layout/types.ts";
import { useViewer } from "../state/store.ts";
import { wireLabel } from "./card-text.ts";

export const Lines = memo(function Lines(props: { layout: Layout; area: Box }): ReactNode {
  const { layout, area } = props;
  const inArea = ({ box }: { box: Box }): boolean => overlaps(box, area);
  const wires = layout.wires.filter((wire) => !wire.isDependency && inArea(wire));
  const branches = layout.branches
    .filter(inArea)
    .map(({ points }) => roundedPath(points, BEND_RADIUS));
  return (
    <ViewportPortal>
      <svg className="lines" aria-hidden="true">
        {["arrow", "traced-arrow"].map((id) => (
          <marker key={id} id={id} refX="7" refY="4" markerWidth="8" markerHeight="8" {...ARROW}>
            <path d="M0 .5 8 4 0 7.5z" />
          </marker>
        ))}
        {layout.frames
          .filter((frame) => overlaps(frame, area))
          .map((frame) => (
            <rect key={`${frame.x} ${frame.y}`} className="frame" rx={10} {...frame} />
          ))}
        <path className="branches" d={branches.join("")} />
        {wires.map((wire) => (
          <WirePath key={wire.link.id} wire={wire} />
        ))}
        {wires.map((wire) => !wire.isCrowded && <WireLabel key={wire.link.id} wire={wire} />)}
      </svg>
      <TracedWires wires={layout.wires} />
    </ViewportPortal>
  );
});

const ARROW = { orient: "auto", markerUnits: "userSpaceOnUse" };

/** The links of the card under the pointer, or else of the selected one, drawn over all else. */
function TracedWires({ wires }: { wires: Wire[] }): ReactNode {
  const id = useViewer((state) => state.hoveredId ?? state.selectedId);
  const isHovered = useViewer((state) => state.hoveredId !== undefined);
  const traced = wires.filter(
    ({ link, isDependency }) =>
      (link.from === id || link.to === id) && (isHovered || !isDependency),
  );
  return (
    <svg className="lines traced" aria-hidden="true">
      {traced.map((wire) => (
        <WirePath key={wire.link.id} wire={wire} />
      ))}
      {traced.map((wire) => (
        <WireLabel key={wire.link.id} wire={wire} />
      ))}
    </svg>
  );
}

function WirePath({ wire }: { wire: Wire }): ReactNode {
  return <path className={`wire ${wire.link.style}`} d={roundedPath(wire.points, 14)} />;
}

function WireLabel({ wire: { labelBox, link } }: { wire: Wire }): ReactNode {
  return (
    <g className="wire-label">
      <rect rx={9} {...labelBox} />
      <text x={labelBox.x + labelBox.width / 2} y={labelBox.y + labelBox.height / 2}>
        {wireLabel(link.label)}
      </text>
    </g>
  );
}
