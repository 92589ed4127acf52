import type { FileDiff, FileTouch } from "@x/mindmap";
import { request } from "@x/page-kit";
import { errorMessage } from "@x/store/errors";
import { type RefCallback, useCallback, useEffect, useState } from "react";
import { mapPath } from "../state/server.ts";
import { getState, useViewer } from "../state/store.ts";

/** Whether an element is within a screen or so of being seen. */
export function useIsNear(): [boolean, RefCallback<HTMLElement>] {
  const [isNear, setNear] = useState(false);
  const watch = useCallback((element: HTMLElement) => {
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.at(-1)!.isIntersecting),
      {
        root: element.closest("[data-scrolls]"),
        rootMargin: "800px 0px",
      },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [isNear, watch];
}

/**
 * A file's diffs on one node, or with none on all, or why they could not be loaded. They are fetched
 * only while `isWanted`.
 */
export function useDiffs(
  nodeId: string | undefined,
  { path, previousPath }: FileTouch,
  isWanted: boolean,
): FileDiff[] | string | undefined {
  const [diffs, setDiffs] = useState<FileDiff[] | string>();
  // A file can change again and keep its line counts, so any update may mean another diff.
  const version = useViewer((state) => isWanted && `${state.latest?.seq} ${state.diffsVersion}`);
  useEffect(() => {
    if (!version) return;
    let isCurrent = true;
    const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
    loadDiffs(nodeId, path, previousPath).then(
      (loaded) => isCurrent && setDiffs((last) => (isSame(last, loaded) ? last : loaded)),
      (error) => isCurrent && setDiffs((last) => last ?? errorMessage(error)),
    );
    return () => {
      isCurrent = false;
    };
  }, [nodeId, path, previousPath, version]);
  return diffs;
}

async function loadDiffs(
  nodeId: string | undefined,
  path: string,
  previousPath?: string,
): Promise<FileDiff[]> {
  const { file, mapId } = getState();
  const query = new URLSearchParams({ path, ...(nodeId ? { nodeId } : { net: "" }) });
  const diffs = file
    ? file.diffs.filter((diff) => diff.nodeId === nodeId)
    : await request<FileDiff[]>(mapPath(mapId!, `/diffs?${query}`));
  return diffs.filter((diff) => diff.path === path || diff.path === previousPath);
}
