import type { Operation } from "@x/mindmap";
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  type SubmitEvent,
  useLayoutEffect,
  useRef,
} from "react";
import { type Draft, focusOffered, keep, offerFocus, settle } from "../state/drafts.ts";
import { edit } from "../state/edits.ts";

/** A form that sends one edit at a time. What was typed stays until the server has taken it. */
export function DraftForm(props: {
  className: string;
  drafts: Draft[];
  operation: Operation;
  onSaved?(): void;
  onEscape?(): void;
  children: ReactNode;
}): ReactNode {
  const isSending = useRef(false);
  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    const { drafts, operation } = props;
    if (await edit(operation, drafts[0]!.mapId)) {
      drafts.forEach(settle);
      props.onSaved?.();
    }
    isSending.current = false;
  };
  const onKeyDown = (event: KeyboardEvent<HTMLFormElement>): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      event.currentTarget.requestSubmit();
    } else if (event.key === "Escape") {
      event.preventDefault();
      props.onEscape?.();
    }
  };
  return (
    <form className={props.className} onSubmit={onSubmit} onKeyDown={onKeyDown}>
      {props.children}
    </form>
  );
}

type Field = HTMLInputElement & HTMLTextAreaElement;

/**
 * A draft's text. The agent can take its place away at any moment, by changing a diff or removing a
 * node. The field that shows the draft next then gets the cursor, so that typing just goes on.
 */
export function DraftField(
  props: { draft: Draft } & Pick<
    ComponentProps<"textarea">,
    "aria-label" | "placeholder" | "required" | "rows"
  >,
): ReactNode {
  const { draft, ...attributes } = props;
  const { key, isOpen } = draft;
  const ref = useRef<Field>(null);
  useLayoutEffect(() => {
    const field = ref.current!;
    const focus = focusOffered(key);
    if (focus) {
      field.focus();
      field.setSelectionRange(...(focus.selection ?? [field.value.length, field.value.length]));
    }
    return () => {
      if (document.activeElement !== field) return;
      offerFocus({ key, selection: [field.selectionStart, field.selectionEnd] });
    };
  }, [key, isOpen]);
  const Tag = attributes.rows ? "textarea" : "input";
  return (
    <Tag
      ref={ref}
      className="field"
      {...attributes}
      value={draft.text}
      onChange={({ target }) => keep({ ...draft, text: target.value })}
    />
  );
}
