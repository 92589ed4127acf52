import { isOpenFlag } from "@x/mindmap";
import { Flag, MessageSquare } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import type { DiffProps } from "../diff/diff.tsx";
import { FileName, TouchDetails } from "../panel/files.tsx";
import { useViewer } from "../state/store.ts";
import { anchorId } from "./items.ts";
import { isViewed, ViewedBox } from "./viewed.tsx";

/** A longer diff, or one that a tool wrote, starts folded. */
const OPEN_LINES = 500;
const LOCK_FILE = /(?:\.lock|-lock\.(?:json|yaml)|\.min\.\w+|(?:^|\/)go\.sum)$/;

export const ReviewFile = memo(function ReviewFile(props: DiffProps): ReactNode {
  const { node, touch } = props;
  const { path, diff } = touch;
  const flags = node.flags?.filter((flag) => flag.path === path && isOpenFlag(flag)).length ?? 0;
  const comments = node.comments?.filter(({ at }) => at?.path === path).length ?? 0;
  const ticked = { nodeId: props.isNet ? undefined : node.id, touch };
  const isTicked = useViewer(({ viewed }) => isViewed(viewed, ticked));
  const isBulky =
    (diff?.addedLines ?? 0) + (diff?.removedLines ?? 0) > OPEN_LINES || LOCK_FILE.test(path);
  // Decided once: a file that grows while it is being read must not fold itself.
  const [isOpen, setOpen] = useState(!isTicked && (!isBulky || flags + comments > 0));
  const request = useViewer(
    ({ reveal }) => reveal?.id === node.id && reveal.path === path && reveal,
  );
  useEffect(() => {
    if (request) setOpen(true);
  }, [request]);

  const element = useRef<HTMLDetailsElement>(null);
  const wasTicked = useRef(isTicked);
  useEffect(() => {
    if (isTicked !== wasTicked.current) element.current!.open = !isTicked;
    wasTicked.current = isTicked;
  }, [isTicked]);
  const toggle = (open: boolean): void => {
    // Folding a file by its stuck header would otherwise leave the reader somewhere further down.
    if (!open && isOpen) element.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
    setOpen(open);
  };
  return (
    <details
      ref={element}
      id={anchorId(node.id, path)}
      className="file"
      data-viewed={isTicked || undefined}
      open={isOpen}
      onToggle={({ target, currentTarget }) =>
        target === currentTarget && toggle(currentTarget.open)
      }
    >
      <summary>
        <FileName touches={[touch]}>
          {flags > 0 && (
            <span className="pill warn">
              <Flag size={12} role="img" aria-label="Flags" /> {flags}
            </span>
          )}
          {comments > 0 && (
            <span className="pill accent">
              <MessageSquare size={12} role="img" aria-label="Comments" /> {comments}
            </span>
          )}
        </FileName>
        <ViewedBox {...ticked} />
      </summary>
      {isOpen && <TouchDetails {...props} />}
    </details>
  );
});
