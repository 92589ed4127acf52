import "./outline.css";
import { isOpenFlag, type Mindmap } from "@x/mindmap";
import { Check, Flag } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { statusOf } from "../state/lineage.ts";
import { showInReview } from "../state/navigation.ts";
import { setState, useViewer } from "../state/store.ts";
import { Paged } from "../ui/controls.tsx";
import { type Kind, KindIcon, kindOf, VERDICTS } from "../ui/kinds.tsx";
import type { NetFile } from "./all-changes.tsx";
import { type ReviewItem, titleOf } from "./items.ts";
import { isViewed, type Ticked } from "./viewed.tsx";

/** The review's table of contents. The task that is being read lists its files. */
export function Outline({ map, items }: { map: Mindmap; items: ReviewItem[] }): ReactNode {
  const place = useViewer(({ cursorId }) =>
    Math.max(
      0,
      items.findIndex(({ node }) => node.id === cursorId),
    ),
  );
  const files = items.flatMap(({ node, edits }) =>
    edits.map((touch) => ({ nodeId: node.id, touch })),
  );
  return (
    <nav className="outline" aria-label="Tasks">
      <Heading title="Tasks" files={files} />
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

/** The same for all changes together. */
export function FileOutline({ files }: { files: NetFile[] }): ReactNode {
  return (
    <nav className="outline" aria-label="Files">
      <Heading title="Files" files={files.map(({ touch }) => ({ touch }))} />
      <Paged items={files}>
        {(shown) =>
          shown.map(({ node, touch }) => (
            <FileEntry
              key={touch.path}
              touch={touch}
              onClick={() =>
                setState({ reveal: { id: node.id, path: touch.path, takesFocus: true } })
              }
            />
          ))
        }
      </Paged>
    </nav>
  );
}

function Heading({ title, files }: { title: string; files: Ticked[] }): ReactNode {
  const ticked = useViewer(({ viewed }) => files.filter((file) => isViewed(viewed, file)).length);
  return (
    <header>
      <h2>{title}</h2>
      {files.length > 0 && (
        <span className="progress">
          <progress value={ticked} max={files.length} aria-label="Files viewed" />
          {ticked}/{files.length} viewed
        </span>
      )}
    </header>
  );
}

function FileEntry(props: Ticked & { onClick(): void }): ReactNode {
  const { path } = props.touch;
  const [name, folder] = path.split("/").reverse();
  const isTicked = useViewer(({ viewed }) => isViewed(viewed, props));
  return (
    <button type="button" className="row outline-file" title={path} onClick={props.onClick}>
      <span className="truncate">
        <span className="outline-name">{name}</span> {folder}
      </span>
      {isTicked && <Check size={13} role="img" aria-label="Viewed" />}
    </button>
  );
}

const Entry = memo(function Entry(
  props: ReviewItem & { kind: Kind; isCurrent: boolean },
): ReactNode {
  const { node, edits, isCurrent } = props;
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
      {isCurrent && (
        <Paged items={edits}>
          {(shown) =>
            shown.map((touch) => (
              <FileEntry
                key={touch.path}
                nodeId={node.id}
                touch={touch}
                onClick={() => showInReview(node.id, touch.path)}
              />
            ))
          }
        </Paged>
      )}
    </>
  );
});
