import { isOpenFlag, type Mindmap } from "@x/mindmap";
import { Check, Flag } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { statusOf } from "../state/lineage.ts";
import { showInReview } from "../state/navigation.ts";
import { useViewer } from "../state/store.ts";
import { Paged } from "../ui/controls.tsx";
import { type Kind, KindIcon, kindOf, VERDICTS } from "../ui/kinds.tsx";
import { type ReviewItem, titleOf } from "./items.ts";
import { isViewed } from "./viewed.tsx";

/** The review's table of contents. The task that is being read lists its files. */
export function Outline({ map, items }: { map: Mindmap; items: ReviewItem[] }): ReactNode {
  const viewed = useViewer((state) => state.viewed);
  const place = useViewer(({ cursorId }) =>
    Math.max(
      0,
      items.findIndex(({ node }) => node.id === cursorId),
    ),
  );
  const ticks = items.flatMap(({ node, edits }) =>
    edits.map((touch) => isViewed(viewed, { nodeId: node.id, touch })),
  );
  const ticked = ticks.filter(Boolean).length;
  return (
    <nav className="outline" aria-label="Tasks">
      <header>
        <h2>Tasks</h2>
        {ticks.length > 0 && (
          <span className="progress">
            <progress value={ticked} max={ticks.length} aria-label="Files viewed" />
            {ticked}/{ticks.length} viewed
          </span>
        )}
      </header>
      <Paged items={items} including={place}>
        {(shown) =>
          shown.map((item, index) => (
            <Entry
              key={item.node.id}
              {...item}
              kind={kindOf(item.node, statusOf(map, item.node))}
              isCurrent={index === place}
            />
          ))
        }
      </Paged>
    </nav>
  );
}

const Entry = memo(function Entry(
  props: ReviewItem & { kind: Kind; isCurrent: boolean },
): ReactNode {
  const { node, edits, isCurrent } = props;
  const viewed = useViewer((state) => isCurrent && state.viewed);
  const element = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isCurrent) element.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);
  const verdict = node.verdict && VERDICTS[node.verdict];
  return (
    <>
      <button
        ref={element}
        type="button"
        className="row"
        aria-current={isCurrent || undefined}
        onClick={() => showInReview(node.id)}
      >
        {verdict ? (
          <verdict.Icon
            size={15}
            className={`tone-${verdict.tone}`}
            role="img"
            aria-label={verdict.name}
          />
        ) : (
          <KindIcon kind={props.kind} />
        )}
        <span className="row-label">{titleOf(props)}</span>
        {node.flags?.some(isOpenFlag) && (
          <Flag size={13} className="tone-warn" role="img" aria-label="Flagged" />
        )}
      </button>
      {viewed && (
        <Paged items={edits}>
          {(shown) =>
            shown.map((touch) => (
              <button
                key={touch.path}
                type="button"
                className="row outline-file"
                title={touch.path}
                onClick={() => showInReview(node.id, touch.path)}
              >
                <span className="truncate">
                  {touch.path.slice(touch.path.lastIndexOf("/") + 1)}
                </span>
                {isViewed(viewed, { nodeId: node.id, touch }) && (
                  <Check size={13} role="img" aria-label="Viewed" />
                )}
              </button>
            ))
          }
        </Paged>
      )}
    </>
  );
});
