import "./review.css";
import { type Mindmap, nodeOf, ROOT_ID } from "@x/mindmap";
import { plural } from "@x/text";
import { type ReactNode, type UIEvent, useEffect, useMemo } from "react";
import { NodeComments, Unsent } from "../comments/node-comments.tsx";
import { LineCounts } from "../panel/files.tsx";
import { ancestorsOf, statusOf } from "../state/lineage.ts";
import { setView } from "../state/navigation.ts";
import { canComment, getState, isLatest, NARROW, setState, useViewer } from "../state/store.ts";
import { Paged, Segments } from "../ui/controls.tsx";
import { type Kind, KindIcon } from "../ui/kinds.tsx";
import { dateAndTime } from "../ui/time.ts";
import { AllChanges, type NetFile, netFiles } from "./all-changes.tsx";
import { anchorId, type ReviewItem, reviewItems } from "./items.ts";
import { FileOutline, Outline } from "./outline.tsx";
import { StateNow } from "./state-now.tsx";
import { Task } from "./task.tsx";

const FILES_DRAWN_AT_ONCE = 30;
const GROUPINGS = { task: "By task", file: "All changes" };

/** The work as a pull request: where it stands, and each task with its evidence and its diff. */
export function Review({ map, found }: { map: Mindmap; found: string[] | undefined }): ReactNode {
  const items = useMemo(() => reviewItems(map), [map]);
  const hasOutline = useViewer((state) => state.isPanelOpen);
  const isSideBySide = useViewer((state) => state.isSideBySide && !NARROW.matches);
  // Only the store can add diffs up, and only as they are now.
  const isByFile = useViewer((state) => state.isByFile && isLatest(state));
  const files = useMemo(() => netFiles(map), [map]);
  const hasNetDiffs = useViewer(isLatest);
  const takesComments = useViewer(canComment);
  const request = useViewer((state) => state.reveal);
  const missingId = useViewer(({ selectedId: id }) => id && !nodeOf(map, id) && id);
  const wanted = request && itemAround(map, items, request.id);
  useEffect(() => {
    const target =
      wanted &&
      [request.path, undefined]
        .map((path) => document.getElementById(anchorId(wanted, path)))
        .find(Boolean);
    if (!target) return;
    if (request.takesFocus)
      (target.closest(".file")?.querySelector("summary") ?? target).focus({ preventScroll: true });
    return holdAtTop(target);
  }, [request, wanted]);

  const matches = found && new Set(found.map((id) => itemAround(map, items, id)));
  const reasoning = Object.values(map.nodes).filter(
    ({ type }) => type === "decision" || type === "risk",
  );
  const root = map.nodes[ROOT_ID]!;
  return (
    <div className="review">
      <div className="review-scroll" data-scrolls onScroll={followScroll}>
        <div className="review-page">
          <Summary map={map} items={items} files={files} />
          {missingId && <p className="notice">This map has no node {missingId}.</p>}
          <StateNow map={map} items={items} />
          <Unsent map={map} />
          {hasNetDiffs && files.length > 0 && items.length > 1 && (
            <Segments
              label="Changes"
              choices={GROUPINGS}
              value={isByFile ? "file" : "task"}
              onChange={(by) => setState({ isByFile: by === "file", reveal: undefined })}
            />
          )}
          {isByFile && <AllChanges files={files} isSideBySide={isSideBySide} />}
          <Paged
            items={isByFile ? [] : items}
            including={items.findIndex(({ node }) => node.id === wanted)}
          >
            {(shown) =>
              shown.map((item, index) => (
                <Task
                  key={item.node.id}
                  {...item}
                  mapId={map.id}
                  status={statusOf(map, item.node)}
                  within={ancestorsOf(map, item.node).findLast((node) => node.status)?.label}
                  isMatch={matches?.has(item.node.id)}
                  isSideBySide={isSideBySide}
                  isFarDown={index > 0 && files.length > FILES_DRAWN_AT_ONCE}
                />
              ))
            }
          </Paged>
          {items.length === 0 && (
            <div className="empty">
              <h2>Nothing to review yet</h2>
              <p>Each task appears here with its diff, and with what was run to check it.</p>
              <button type="button" className="button" onClick={() => setView("split")}>
                Show the map
              </button>
            </div>
          )}
          {(takesComments || root.comments || reasoning.length > 0) && (
            <section className="closing" aria-label="On the whole">
              <h2>On the whole</h2>
              <Paged items={reasoning}>
                {(shown) =>
                  shown.map(({ id, type, label, notes }) => (
                    <div key={id} className="row">
                      <KindIcon kind={type as Kind} />
                      <p className="row-label prose">
                        {label} {notes && <span className="muted">— {notes}</span>}
                      </p>
                    </div>
                  ))
                }
              </Paged>
              <NodeComments mapId={map.id} node={root} />
            </section>
          )}
        </div>
      </div>
      {hasOutline &&
        items.length > 0 &&
        (isByFile ? <FileOutline files={files} /> : <Outline map={map} items={items} />)}
    </div>
  );
}

function Summary(props: { map: Mindmap; items: ReviewItem[]; files: NetFile[] }): ReactNode {
  const { map, files } = props;
  const tasks = props.items.filter(({ number }) => number).length;
  const started = `Started ${dateAndTime(map.createdAt)}${map.session ? ` in ${map.session.client}` : ""}`;
  return (
    <p className="task-facts">
      <span className="task-size">
        {plural(tasks, "task")}, {plural(files.length, "file")}{" "}
        <LineCounts touches={files.map(({ touch }) => touch)} />
      </span>
      {tasks > 0 && started}
    </p>
  );
}

/** The item that shows a node: its own, or the nearest one above it. */
function itemAround(map: Mindmap, items: ReviewItem[], id: string): string | undefined {
  const node = nodeOf(map, id);
  const isItem = (other: { id: string; status?: string }): boolean =>
    other.status !== undefined || items.some((item) => !item.number && item.node.id === other.id);
  return node && [...ancestorsOf(map, node), node].findLast(isItem)?.id;
}

/**
 * Scrolls to `target`, and again as the diffs above it load and take their true heights, until the
 * reader does anything or the returned function is called.
 */
function holdAtTop(target: HTMLElement): () => void {
  const observer = new ResizeObserver(() => target.scrollIntoView());
  observer.observe(target.closest(".review-page")!);
  const held = new AbortController();
  const release = (): void => {
    observer.disconnect();
    held.abort();
  };
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, release, { capture: true, passive: true, signal: held.signal });
  }
  target.scrollIntoView();
  return release;
}

/** Keeps the outline, and the keys that step between tasks, on the task at the top of the screen. */
function followScroll({ currentTarget: page }: UIEvent<HTMLElement>): void {
  const { top, bottom } = page.getBoundingClientRect();
  const topOf = (element: Element | null): number =>
    element?.getBoundingClientRect().top ?? Number.NaN;
  // The last tasks cannot reach the top, so one that was asked for stays current while it is seen.
  const asked = topOf(document.getElementById(anchorId(getState().cursorId ?? "")));
  if (asked >= top && asked < bottom && page.scrollTop + page.clientHeight >= page.scrollHeight - 1)
    return;
  const task = [...page.querySelectorAll(".task")].findLast((each) => topOf(each) < top + 60);
  const cursorId = task?.id.split("/")[1];
  if (cursorId !== getState().cursorId) setState({ cursorId });
}
