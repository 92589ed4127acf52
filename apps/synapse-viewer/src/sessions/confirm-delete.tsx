import { type MapRow, memberName } from "@x/mindmap";
import { plural } from "@x/text";
import type { ReactNode } from "react";
import { deleteMap } from "../state/edits.ts";

const showModal = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

export function ConfirmDelete({ row, onClose }: { row: MapRow; onClose(): void }): ReactNode {
  return (
    <dialog ref={showModal} className="confirm" aria-labelledby="confirm-title" onClose={onClose}>
      <h2 id="confirm-title">Delete “{row.title}”?</h2>
      <p className="muted">
        This erases its {plural(row.nodeCount, "node")}, its diffs and its history, and cannot be
        undone. Your code is not touched.
        {row.member &&
          ` It goes for the whole team; only ${memberName(row.member)} keeps the original.`}
      </p>
      <form method="dialog" className="actions">
        <button type="submit" className="button">
          Cancel
        </button>
        <button type="submit" className="button danger" onClick={() => deleteMap(row)}>
          Delete for good
        </button>
      </form>
    </dialog>
  );
}
