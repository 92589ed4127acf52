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

/** A file's diffs, or why they could not be loaded. They are fetched only while `isWanted`. */
export function useDiffs(
  nodeId: string,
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
    loadDiffs(nodeId, previousPath ? [previousPath, path] : [path]).then(
      (loaded) => isCurrent && setDiffs((last) => (isSame(last, loaded) ? last : loaded)),
      (error) => isCurrent && setDiffs((last) => last ?? errorMessage(error)),
    );
    return () => {
      isCurrent = false;
    };
  }, [nodeId, path, previousPath, version]);
  return diffs;
}

async function loadDiffs(nodeId: string, paths: string[]): Promise<FileDiff[]> {
  const { file, mapId } = getState();
  if (file) return file.diffs.filter((diff) => diff.nodeId === nodeId && paths.includes(diff.path));
  const load = async (path: string): Promise<FileDiff[]> => {
    const query = new URLSearchParams({ nodeId, path });
    const diffs = await request<FileDiff[]>(mapPath(mapId!, `/diffs?${query}`));
    return diffs.filter((diff) => diff.path === path);
  };
  return (await Promise.all(paths.map(load))).flat();
}
