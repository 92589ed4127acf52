// What a person has typed and not sent. It outlives the form that it was typed into, and a reload.
import type { CommentPlace } from "@x/mindmap";
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

export interface Draft {
  key: string;
  mapId: string;
  nodeId: string;
  field: "comment" | "label" | "notes" | "child";
  text: string;
  at?: CommentPlace;
  /** The person asked for its form, which stays open while it is empty. */
  isOpen?: boolean;
}

// Each tab has its own, so that one text cannot be sent from two of them.
export const useDrafts = create<Record<string, Draft>>()(
  persist(() => ({}), { name: "synapse:drafts", storage: createJSONStorage(() => sessionStorage) }),
);

/** A draft as it starts. Its key has the map in it, as node ids repeat: every goal is `root`. */
export function blankDraft(
  mapId: string,
  nodeId: string,
  field: Draft["field"],
  at?: CommentPlace,
): Draft {
  const key = JSON.stringify([mapId, nodeId, field, at?.path, at?.side, at?.line]);
  return { key, mapId, nodeId, field, text: "", at };
}

/** The stored draft in the place of `blank`, if there is one. */
export function useStored(blank: Draft): Draft | undefined {
  return useDrafts((drafts) => drafts[blank.key]);
}

export function keep(draft: Draft): void {
  if (draft.text || draft.isOpen) useDrafts.setState({ [draft.key]: draft });
  else discard(draft);
}

/** Shows a draft's form, and puts the cursor in it. */
export function openDraft(blank: Draft): void {
  offerFocus({ key: blank.key });
  keep({ ...blank, ...useDrafts.getState()[blank.key], isOpen: true });
}

export function discard({ key }: Draft): void {
  useDrafts.setState(({ [key]: _discarded, ...others }) => others, true);
}

/** Drops what the server has taken, and keeps what was typed while it was on its way. */
export function settle(sent: Draft): void {
  const now = useDrafts.getState()[sent.key];
  if (!now || now.text === sent.text) discard(sent);
  else if ((sent.field === "comment" || sent.field === "child") && now.text.startsWith(sent.text)) {
    keep({ ...now, text: now.text.slice(sent.text.length).trimStart() });
  }
}

interface Focus {
  key: string;
  selection?: [number | null, number | null];
}

let offered: Focus | undefined;

/** Passes the cursor to the field of this draft that is about to appear. */
export function offerFocus(focus: Focus): void {
  offered = focus;
  setTimeout(() => {
    if (offered === focus) offered = undefined;
  });
}

export function focusOffered(key: string): Focus | undefined {
  return offered?.key === key ? offered : undefined;
}
