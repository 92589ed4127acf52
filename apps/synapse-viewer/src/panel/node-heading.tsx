import { type MapNode, type Mindmap, ROOT_ID, TASK_STATUSES, type TaskStatus } from "@x/mindmap";
import { ArrowDown, ArrowUp, Link, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { VerdictPill } from "../review/evidence.tsx";
import { copy, copyLink } from "../state/copy.ts";
import { offerFocus, useStored } from "../state/drafts.ts";
import { edit, removeNode, stepMove } from "../state/edits.ts";
import { ancestorsOf, statusOf } from "../state/lineage.ts";
import { goTo } from "../state/navigation.ts";
import { canEdit, hasAddress, useViewer } from "../state/store.ts";
import { IconButton, Segments } from "../ui/controls.tsx";
import { KINDS, KindIcon, kindOf } from "../ui/kinds.tsx";
import { RewordForm, useRewording } from "./forms.tsx";

const STATUS_CHOICES = Object.fromEntries(
  TASK_STATUSES.map((status) => [
    status,
    <>
      <KindIcon kind={status} isDecoration />
      {KINDS[status].name}
    </>,
  ]),
) as Record<TaskStatus, ReactNode>;

export function NodeHeading({ map, node }: { map: Mindmap; node: MapNode }): ReactNode {
  const isEditable = useViewer(canEdit) && node.id !== ROOT_ID;
  const isLinkable = useViewer(hasAddress);
  const [label, notes] = useRewording(map.id, node);
  const hasDraft = [useStored(label), useStored(notes)].some(Boolean);
  const [isAsked, setRewording] = useState(false);
  const isRewording = isEditable && (isAsked || hasDraft);
  const rewordButton = useRef<HTMLButtonElement>(null);
  const status = statusOf(map, node);
  const { name, tone } = KINDS[status ?? kindOf(node, status)];
  const startRewording = (): void => {
    offerFocus({ key: label.key });
    setRewording(true);
  };
  const stopRewording = (): void => {
    setRewording(false);
    rewordButton.current?.focus();
  };

  return (
    <section className="section node-heading">
      <nav className="ancestors" aria-label="Ancestors">
        {ancestorsOf(map, node).map(({ id, label }) => (
          <button
            key={id}
            type="button"
            title={label}
            onClick={() => goTo(id, { takesFocus: true })}
          >
            {label}
          </button>
        ))}
      </nav>
      {isRewording ? (
        <RewordForm mapId={map.id} node={node} onDone={stopRewording} />
      ) : (
        <>
          <h2>{node.label}</h2>
          {node.notes && <p className="prose">{node.notes}</p>}
        </>
      )}
      <div className="node-facts">
        {status && <span className="pill">{node.type}</span>}
        {!(status && isEditable) && <span className={`pill ${tone}`}>{name}</span>}
        <VerdictPill verdict={node.verdict} />
        {node.resolution && <span className="pill">{node.resolution}</span>}
        <button
          type="button"
          className="node-id"
          title="Copy the id"
          onClick={() => copy(node.id, "id")}
        >
          <code>{node.id}</code>
        </button>
        {isLinkable && (
          <IconButton Icon={Link} label="Copy a link" onClick={() => copyLink(map.id, node.id)} />
        )}
        {isEditable && (
          <>
            <IconButton ref={rewordButton} Icon={Pencil} label="Reword" onClick={startRewording} />
            <MoveButton node={node} step={-1} />
            <MoveButton node={node} step={1} />
            <IconButton Icon={Trash2} label="Remove" onClick={() => removeNode(node)} />
          </>
        )}
      </div>
      {node.status && isEditable && (
        <Segments
          label="Status"
          choices={STATUS_CHOICES}
          value={node.status}
          onChange={(status) => edit({ op: "setStatus", nodeId: node.id, status })}
        />
      )}
      {status !== node.status && (
        <p className="muted">Counts as completed: all its subtasks are.</p>
      )}
    </section>
  );
}

function MoveButton({ node, step }: { node: MapNode; step: -1 | 1 }): ReactNode {
  const move = stepMove(node, step);
  // Not `disabled`, which would drop the keyboard's focus when the node reaches an end.
  return (
    <IconButton
      Icon={step < 0 ? ArrowUp : ArrowDown}
      label={step < 0 ? "Move up" : "Move down"}
      aria-disabled={!move}
      onClick={() => move && edit(move)}
    />
  );
}
