import {
  CHANGE_GLYPHS,
  type ChangeKind,
  type FileTouch,
  type Mindmap,
  type TouchedFile,
  tally,
  touchedFiles,
} from "@x/mindmap";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Highlight } from "../state/search.ts";
import { getState, setState, useViewer } from "../state/store.ts";
import { CHANGE_TONES } from "../ui/changes.ts";
import { Paged } from "../ui/controls.tsx";
import { FileBox, TouchDetails } from "./files.tsx";
import { NodeLink, Section } from "./parts.tsx";

/** A file with what each of its nodes says of it. */
interface FileStory extends TouchedFile {
  touches: FileTouch[];
}

function storiesOf(map: Mindmap): FileStory[] {
  const byPath = new Map<string, FileTouch[]>();
  // In the order that `touchedFiles` gives each file's nodes.
  for (const touch of Object.values(map.nodes).flatMap((node) => node.files)) {
    if (!byPath.has(touch.path)) byPath.set(touch.path, []);
    byPath.get(touch.path)!.push(touch);
  }
  return touchedFiles(map)
    .map((file) => ({ ...file, touches: byPath.get(file.touch.path)! }))
    .sort((a, b) => (a.touch.path < b.touch.path ? -1 : 1));
}

const setHighlight = (highlight?: Highlight): void => setState({ highlight });

export function Changes({ map }: { map: Mindmap }): ReactNode {
  const [filter, setFilter] = useState("");
  const all = useMemo(() => storiesOf(map), [map]);
  // Nothing in another tab would explain a highlight.
  useEffect(() => () => setHighlight(undefined), []);
  if (all.length === 0) {
    return (
      <div className="empty">
        <h2>No files yet</h2>
        <p>Each file that the agent reads or changes appears here, with its real diff.</p>
      </div>
    );
  }

  const files = all.filter(({ touch }) =>
    touch.path.toLowerCase().includes(filter.trim().toLowerCase()),
  );
  const isRead = (file: FileStory): boolean => file.touch.action === "read";
  const isLogged = (file: FileStory): boolean =>
    file.touches.some(({ source = "hook", action }) => source === "hook" && action !== "read");
  const [changed, read] = [files.filter(isLogged), files.filter(isRead)];
  const detected = files.filter((file) => !isRead(file) && !isLogged(file));
  const unlogged = detected.filter((file) => file.touches.some((t) => t.mark === "unlogged"));
  return (
    <>
      <div className="section">
        <label className="field search">
          <Search size={14} />
          <input
            aria-label="Filter by path"
            placeholder="Filter by path"
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
            onKeyDown={({ key }) => key === "Escape" && setFilter("")}
          />
        </label>
        <div className="chips">
          {tally(all.flatMap((file) => file.changes)).map(({ kind, count }) => (
            <KindChip key={kind} kind={kind} count={count} />
          ))}
        </div>
      </div>
      <Section title="Changed" count={changed.length}>
        <Files map={map} files={changed} />
      </Section>
      {detected.length > 0 && (
        <details className="section detected" open={filter !== "" || changed.length === 0}>
          <summary>
            Auto-detected <span className="count">{detected.length}</span>
            {unlogged.length > 0 && <span className="pill warn">{unlogged.length} unlogged</span>}
          </summary>
          <Files map={map} files={detected} />
        </details>
      )}
      <Section title="Read" count={read.length}>
        <Files map={map} files={read} />
      </Section>
      {files.length === 0 && (
        <div className="empty">
          <p>No path holds “{filter}”.</p>
          <button type="button" className="button" onClick={() => setFilter("")}>
            Clear the filter
          </button>
        </div>
      )}
    </>
  );
}

function KindChip({ kind, count }: { kind: ChangeKind; count: number }): ReactNode {
  const isOn = useViewer(({ highlight }) => highlight?.kind === kind);
  return (
    <button
      type="button"
      className="button"
      aria-pressed={isOn}
      title="Highlight the nodes with such a change"
      onClick={() => setHighlight(isOn ? undefined : { kind })}
    >
      <span className={`tone-${CHANGE_TONES[kind]}`} aria-hidden="true">
        {CHANGE_GLYPHS[kind]}
      </span>
      {count} {kind}
    </button>
  );
}

function Files({ map, files }: { map: Mindmap; files: FileStory[] }): ReactNode {
  const onToggle = (path: string, isOpen: boolean): void => {
    if (isOpen) setHighlight({ path });
    else if (getState().highlight?.path === path) setHighlight(undefined);
  };
  return (
    <Paged items={files}>
      {(shown) =>
        shown.map(({ touch, touches, nodeIds }) => (
          <FileBox
            key={touch.path}
            touches={[touch, ...touches.filter((other) => other !== touch)]}
            onToggle={(isOpen) => onToggle(touch.path, isOpen)}
          >
            {nodeIds.map((id, index) => (
              <div key={id} className="via">
                <NodeLink map={map} node={map.nodes[id]!}>
                  <span className="pill">{touches[index]!.action}</span>
                </NodeLink>
                <TouchDetails node={map.nodes[id]!} touch={touches[index]!} />
              </div>
            ))}
          </FileBox>
        ))
      }
    </Paged>
  );
}
