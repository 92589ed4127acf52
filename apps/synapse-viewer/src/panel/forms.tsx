import {
  isConceptType,
  LIMITS,
  type MapNode,
  NODE_TYPES,
  type NodeType,
  type Operation,
} from "@x/mindmap";
import { type KeyboardEvent, type ReactNode, type SubmitEvent, useRef, useState } from "react";
import { edit } from "../state/edits.ts";

/** A form that sends one edit at a time. What was typed stays until the server has taken it. */
function EditForm(props: {
  className: string;
  operation: Operation;
  onSaved(): void;
  onCancel?(): void;
  children: ReactNode;
}): ReactNode {
  const isSending = useRef(false);
  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    if (await edit(props.operation)) props.onSaved();
    isSending.current = false;
  };
  const onKeyDown = (event: KeyboardEvent<HTMLFormElement>): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      event.currentTarget.requestSubmit();
    } else if (event.key === "Escape") {
      event.preventDefault();
      props.onCancel?.();
    }
  };
  return (
    <form className={props.className} onSubmit={onSubmit} onKeyDown={onKeyDown}>
      {props.children}
    </form>
  );
}

export function RewordForm({ node, onDone }: { node: MapNode; onDone(): void }): ReactNode {
  // A field that the person leaves alone is not sent, so it cannot undo what the agent just wrote.
  const [label, setLabel] = useState<string>();
  const [notes, setNotes] = useState<string>();
  const operation: Operation = { op: "updateNode", nodeId: node.id, label, notes };
  return (
    <EditForm className="stack" operation={operation} onSaved={onDone} onCancel={onDone}>
      <input
        className="field"
        aria-label="Label"
        required
        // biome-ignore lint/a11y/noAutofocus: the user has just asked for this field
        autoFocus
        value={label ?? node.label}
        onChange={({ target }) => setLabel(target.value)}
      />
      <textarea
        className="field"
        aria-label="Notes"
        placeholder="Notes"
        rows={4}
        value={notes ?? node.notes ?? ""}
        onChange={({ target }) => setNotes(target.value)}
      />
      <div className="actions">
        <button type="button" className="button" onClick={onDone}>
          Cancel
        </button>
        <button type="submit" className="button primary">
          Save
        </button>
      </div>
    </EditForm>
  );
}

export function AddChildForm({ parent }: { parent: MapNode }): ReactNode {
  const [label, setLabel] = useState("");
  const [type, setType] = useState<NodeType>(isConceptType(parent.type) ? "component" : "task");
  const operation: Operation = { op: "addNode", parentId: parent.id, label, type };
  return (
    <EditForm className="add-child" operation={operation} onSaved={() => setLabel("")}>
      <input
        className="field"
        aria-label="New child"
        placeholder="Add a child"
        required
        value={label}
        onChange={({ target }) => setLabel(target.value)}
      />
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
    </EditForm>
  );
}

/** By node id. A comment in the making survives a look at another node. */
const unsent = new Map<string, string>();

export function CommentForm({ node }: { node: MapNode }): ReactNode {
  const [text, setText] = useState(unsent.get(node.id) ?? "");
  const keep = (typed: string): void => {
    unsent.set(node.id, typed);
    setText(typed);
  };
  const operation: Operation = { op: "comment", nodeId: node.id, text };
  return (
    <EditForm className="stack" operation={operation} onSaved={() => keep("")}>
      <textarea
        className="field"
        aria-label="Comment"
        placeholder="Tell the agent something"
        required
        rows={2}
        value={text}
        onChange={({ target }) => keep(target.value)}
      />
      <div className="actions">
        <span className="muted">
          {text.length > LIMITS.commentLength
            ? `${text.length} characters; the limit is ${LIMITS.commentLength}.`
            : "The agent gets it with its next tool reply."}
        </span>
        <button type="submit" className={text ? "button primary" : "button"}>
          Send
        </button>
      </div>
    </EditForm>
  );
}
