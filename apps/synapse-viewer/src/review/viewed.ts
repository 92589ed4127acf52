// The files that a person has ticked off. A tick goes when its file changes again.
import type { FileTouch } from "@x/mindmap";
import { recall, remember } from "../state/remembered.ts";
import { getState, setState, type ViewerState } from "../state/store.ts";

function versionOf({ action, timestamp, diff }: FileTouch): string {
  return `${action} ${timestamp} ${diff?.addedLines} ${diff?.removedLines}`;
}

export function isViewed(
  { viewed }: Pick<ViewerState, "viewed">,
  nodeId: string,
  touch: FileTouch,
): boolean {
  return viewed[`${nodeId} ${touch.path}`] === versionOf(touch);
}

export function setViewed(nodeId: string, touch: FileTouch, isTicked: boolean): void {
  const key = `viewed:${getState().mapId}`;
  // Read again, as another tab may have ticked others.
  const others = { ...getState().viewed, ...recall(key, {}) };
  const viewed = { ...others, [`${nodeId} ${touch.path}`]: isTicked ? versionOf(touch) : "" };
  setState({ viewed });
  remember(key, viewed);
}
