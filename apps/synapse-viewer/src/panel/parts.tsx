import type { MapNode, Mindmap } from "@x/mindmap";
import type { ReactNode } from "react";
import { statusOf } from "../state/lineage.ts";
import { goTo } from "../state/navigation.ts";
import { KindIcon, kindOf } from "../ui/kinds.tsx";

export function Section(props: { title: string; count?: number; children: ReactNode }): ReactNode {
  if (props.count === 0) return null;
  return (
    <section className="section" aria-label={props.title}>
      <h3>
        {props.title} <span className="count">{props.count}</span>
      </h3>
      {props.children}
    </section>
  );
}

/** A row that leads to a node. `children` stand at its end. */
export function NodeLink(props: { map: Mindmap; node: MapNode; children?: ReactNode }): ReactNode {
  const { map, node } = props;
  return (
    <button type="button" className="row" onClick={() => goTo(node.id, { takesFocus: true })}>
      <KindIcon kind={kindOf(node, statusOf(map, node))} />
      <span className="row-label">{node.label}</span>
      {props.children}
    </button>
  );
}
