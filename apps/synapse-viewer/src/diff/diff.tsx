// biome-ignore-all lint/suspicious/noArrayIndexKey: hunks, lines and tokens have only their order
import "./diff.css";
import type { FileDiff, FileTouch } from "@x/mindmap";
import { request } from "@x/page-kit";
import { errorMessage } from "@x/store/errors";
import { terminalSafe } from "@x/store/text";
import { memo, type ReactNode, useEffect, useState } from "react";
import { mapPath } from "../state/server.ts";
import { getState, useViewer } from "../state/store.ts";
import { type Hunk, readHunks } from "./hunks.ts";
import { tokenise } from "./syntax.ts";

const LINE_KINDS = { "+": "added", "-": "removed", " ": "context" };

/** The real diff of one file on one node. It has a part for each stretch of work on that node. */
export function Diff({ nodeId, touch }: { nodeId: string; touch: FileTouch }): ReactNode {
  const diffs = useDiffs(nodeId, touch);
  const isPast = useViewer((state) => state.past !== undefined);
  if (diffs === undefined) return <p className="diff-note loading">Loading the diff…</p>;
  if (typeof diffs === "string") return <p className="diff-note tone-bad">{diffs}</p>;
  if (diffs.length === 0) return <p className="diff-note">The text of this diff is not at hand.</p>;
  return (
    <>
      {isPast && <p className="diff-note">Only the latest text of a diff is kept. This is it.</p>}
      {diffs.map(({ path, patch, binary, truncated }, index) => (
        <div key={index}>
          {diffs.length > 1 && (
            <p className="diff-note">
              Stretch of work {index + 1} of {diffs.length}
            </p>
          )}
          <Patch path={path} patch={patch} />
          {binary && <p className="diff-note">A binary or very large file.</p>}
          {truncated && <p className="diff-note">The rest is too large to keep; git has it.</p>}
        </div>
      ))}
    </>
  );
}

/** The diffs, or why they could not be loaded. */
function useDiffs(
  nodeId: string,
  { path, previousPath }: FileTouch,
): FileDiff[] | string | undefined {
  const [diffs, setDiffs] = useState<FileDiff[] | string>();
  // A file can change again and keep its line counts, so any update may mean another diff.
  const version = useViewer((state) => `${state.latest?.seq} ${state.diffsVersion}`);
  useEffect(() => {
    let isWanted = true;
    loadDiffs(nodeId, previousPath ? [previousPath, path] : [path]).then(
      (loaded) => isWanted && setDiffs(loaded),
      (error) => isWanted && setDiffs((last) => last ?? errorMessage(error)),
    );
    return () => {
      isWanted = false;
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

const Patch = memo(function Patch({ path, patch }: { path: string; patch: string }): ReactNode {
  return readHunks(patch).map((hunk, index) => <HunkView key={index} path={path} hunk={hunk} />);
});

function HunkView({ path, hunk }: { path: string; hunk: Hunk }): ReactNode {
  const tokens = tokenise(path, hunk.lines);
  return (
    <div className="hunk">
      <div className="hunk-header">{hunk.header}</div>
      {hunk.lines.map(({ sign, number }, index) => (
        <div key={index} className={`line ${LINE_KINDS[sign]}`}>
          <span className="line-number">{number}</span>
          <span className="sign">{sign === "-" ? "−" : sign}</span>
          <code>
            {tokens[index]!.map(({ text, className }, place) => (
              // Spelled out, control characters cannot make the code read as other code.
              <span key={place} className={className}>
                {terminalSafe(text)}
              </span>
            ))}
          </code>
        </div>
      ))}
    </div>
  );
}
