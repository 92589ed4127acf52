// The files that a person has ticked off. A tick goes when its file changes again.
import type { FileTouch } from "@x/mindmap";
import { type ReactNode, useEffect } from "react";
import { useDiffs, useIsNear } from "../diff/use-diffs.ts";
import { recall, remember } from "../state/remembered.ts";
import { getState, setState, useViewer, type ViewerState } from "../state/store.ts";

/** `nodeId` is absent for a file among all changes. */
export interface Ticked {
  nodeId?: string;
  touch: FileTouch;
}

const keyOf = ({ nodeId, touch }: Ticked): string => `${nodeId} ${touch.path}`;

function sizeOf({ action, diff }: FileTouch): string {
  return `${action} ${diff?.addedLines} ${diff?.removedLines}`;
}

export function isViewed(viewed: ViewerState["viewed"], file: Ticked): boolean {
  return viewed[keyOf(file)]?.size === sizeOf(file.touch);
}

function setViewed(file: Ticked, isTicked: boolean, text?: number): void {
  const key = `viewed:${getState().mapId}`;
  // Read again, as another tab may have ticked others.
  const others = { ...getState().viewed, ...recall(key, {}) };
  const viewed = {
    ...others,
    [keyOf(file)]: isTicked ? { size: sizeOf(file.touch), text } : undefined,
  };
  setState({ viewed });
  remember(key, viewed);
}

export function ViewedBox(file: Ticked): ReactNode {
  const isTicked = useViewer(({ viewed }) => isViewed(viewed, file));
  return (
    <label className="viewed">
      <input
        type="checkbox"
        aria-label={`Viewed ${file.touch.path}`}
        checked={isTicked}
        onChange={({ target }) => setViewed(file, target.checked)}
      />
      <span className="when-roomy">Viewed</span>
      {isTicked && <TextWatch {...file} />}
    </label>
  );
}

/** A line that changes twice leaves the counts as they were, so only the diff's text tells. */
function TextWatch({ nodeId, touch }: Ticked): ReactNode {
  const [isNear, watch] = useIsNear();
  const diffs = useDiffs(nodeId, touch, isNear);
  useEffect(() => {
    if (!Array.isArray(diffs)) return;
    const patches = [...diffs.map(({ patch }) => patch).join()];
    const text = patches.reduce(
      (hash, character) => (hash * 31 + character.codePointAt(0)!) | 0,
      0,
    );
    const ticked = getState().viewed[keyOf({ nodeId, touch })]?.text;
    if (ticked !== text) setViewed({ nodeId, touch }, ticked === undefined, text);
  }, [diffs, nodeId, touch]);
  return <span ref={watch} className="visually-hidden" />;
}
