import { isConceptType, type MapNode, NODE_TYPES, type NodeType, type Operation } from "@x/mindmap";
import { type ReactNode, useState } from "react";
import { blankDraft, type Draft, discard, useStored } from "../state/drafts.ts";
import { DraftField, DraftForm } from "../ui/draft-form.tsx";

/** The drafts of a node's label and notes. Each shows the node's own text until it is typed in. */
export function useRewording(mapId: string, node: MapNode): [label: Draft, notes: Draft] {
  const label = { ...blankDraft(mapId, node.id, "label"), text: node.label, isOpen: true };
  const notes = { ...blankDraft(mapId, node.id, "notes"), text: node.notes ?? "", isOpen: true };
  return [useStored(label) ?? label, useStored(notes) ?? notes];
}

export function RewordForm(props: { mapId: string; node: MapNode; onDone(): void }): ReactNode {
  const { node, onDone } = props;
  const drafts = useRewording(props.mapId, node);
  const [label, notes] = drafts;
  // A field that the person leaves alone is not sent, so it cannot undo what the agent just wrote.
  const operation: Operation = {
    op: "updateNode",
    nodeId: node.id,
    label: useStored(label)?.text,
    notes: useStored(notes)?.text,
  };
  const cancel = (): void => {
    drafts.forEach(discard);
    onDone();
  };
  return (
    <DraftForm className="stack" {...{ drafts, operation }} onSaved={onDone} onEscape={cancel}>
      <DraftField draft={label} aria-label="Label" required />
      <DraftField draft={notes} aria-label="Notes" placeholder="Notes" rows={4} />
      <div className="actions">
        <button type="button" className="button" onClick={cancel}>
          Cancel
        </button>
        <button type="submit" className="button primary">
          Save
        </button>
      </div>
    </DraftForm>
  );
}

export function AddChildForm({ mapId, parent }: { mapId: string; parent: MapNode }): ReactNode {
  const blank = blankDraft(mapId, parent.id, "child");
  const draft = useStored(blank) ?? blank;
  const [type, setType] = useState<NodeType>(isConceptType(parent.type) ? "component" : "task");
  const operation: Operation = { op: "addNode", parentId: parent.id, label: draft.text, type };
  return (
    <DraftForm className="add-child" drafts={[draft]} operation={operation}>
      <DraftField draft={draft} aria-label="New child" placeholder="Add a child" required />
      <select
        className="field"
        aria-label="Its type"
        value={type}
        onChange={({ target }) => setType(target.value as NodeType)}
      >
        {NODE_TYPES.map((choice) => (
          <option key={choice} value={choice}>
            {choice.replace("_", " ")}
          </option>
        ))}
      </select>
      <button type="submit" className="button">
        Add
      </button>
    </DraftForm>
  );
}
