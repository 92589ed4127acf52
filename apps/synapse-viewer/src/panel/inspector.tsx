import { type MapNode, type Mindmap, progressOf, walk } from "@x/mindmap";
import type { ReactNode } from "react";
import { NodeComments, Unsent } from "../comments/node-comments.tsx";
import { Evidence } from "../review/evidence.tsx";
import { canComment, canEdit, useViewer } from "../state/store.ts";
import { Paged, ProgressBar } from "../ui/controls.tsx";
import { NodeFiles } from "./files.tsx";
import { AddChildForm } from "./forms.tsx";
import { NodeHeading } from "./node-heading.tsx";
import { NodeLink, Section } from "./parts.tsx";

export function Inspector({ map, node }: { map: Mindmap; node: MapNode }): ReactNode {
  const isEditable = useViewer(canEdit);
  const takesComments = useViewer(canComment);
  const { comments = [], dependsOn = [] } = node;
  const waiting = Object.values(map.nodes).filter((other) => other.dependsOn?.includes(node.id));
  return (
    <>
      <NodeHeading map={map} node={node} />
      {node.parent === null && <Unsent map={map} />}
      {(node.runs || node.flags || node.commits) && (
        <Section title="Evidence">
          <Evidence node={node} />
        </Section>
      )}
      <Section title="Files" count={node.files.length}>
        <NodeFiles node={node} />
      </Section>
      <Section title="Children" count={node.children.length || (isEditable ? undefined : 0)}>
        <Nodes map={map} ids={node.children} />
        {isEditable && <AddChildForm mapId={map.id} parent={node} />}
      </Section>
      <Section title="Needs" count={dependsOn.length}>
        <Nodes map={map} ids={dependsOn} />
      </Section>
      <Section title="Needed by" count={waiting.length}>
        <Nodes map={map} ids={waiting.map(({ id }) => id)} />
      </Section>
      <Links title="Links out" map={map} id={node.id} end="from" />
      <Links title="Links in" map={map} id={node.id} end="to" />
      <Section title="Comments" count={comments.length || (takesComments ? undefined : 0)}>
        <NodeComments mapId={map.id} node={node} />
      </Section>
    </>
  );
}

function Nodes({ map, ids }: { map: Mindmap; ids: string[] }): ReactNode {
  const below = (id: string): MapNode[] =>
    walk(map, id).flatMap(({ node, depth }) => (depth ? [node] : []));
  return (
    <Paged items={ids}>
      {(shown) =>
        shown.map((id) => (
          <NodeLink key={id} map={map} node={map.nodes[id]!}>
            <ProgressBar progress={progressOf(below(id))} />
          </NodeLink>
        ))
      }
    </Paged>
  );
}

function Links(props: { title: string; map: Mindmap; id: string; end: "from" | "to" }): ReactNode {
  const { map, end } = props;
  const links = map.links.filter((link) => link[end] === props.id);
  return (
    <Section title={props.title} count={links.length}>
      {links.map((link) => (
        <div key={link.id}>
          <NodeLink map={map} node={map.nodes[end === "from" ? link.to : link.from]!}>
            <span className="link-label">{link.label}</span>
          </NodeLink>
          {link.notes && <p className="prose muted link-notes">{link.notes}</p>}
        </div>
      ))}
    </Section>
  );
}
