import "./sessions.css";
import type { MapRow } from "@x/mindmap";
import { request } from "@x/page-kit";
import { Archive, Search } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { setArchived } from "../state/edits.ts";
import { recall, remember } from "../state/remembered.ts";
import { attempt, useViewer } from "../state/store.ts";
import { Paged, Segments } from "../ui/controls.tsx";
import { useNow } from "../ui/time.ts";
import { ConfirmDelete } from "./confirm-delete.tsx";
import {
  folderName,
  groupByRepository,
  hasStanding,
  isFinished,
  type Standing,
} from "./grouping.ts";
import { SessionRow } from "./session-row.tsx";

const STANDINGS = { all: "All", running: "Running", blocked: "Blocked", finished: "Finished" };

export function Sessions(): ReactNode {
  const rows = useViewer((state) => state.rows);
  const [search, setSearch] = useState("");
  const [standing, setStanding] = useState<Standing>("all");
  const [doomed, setDoomed] = useState<MapRow>();
  const found = useSearch(search.trim(), rows?.length);
  const now = useNow();

  const matching = (rows ?? []).filter(
    (row) => hasStanding(row, standing) && (!found || found.has(row.id)),
  );
  const current = matching.filter((row) => !row.archivedAt);
  const archived = matching.filter((row) => row.archivedAt);
  const finished = current.filter(isFinished);
  const list = (members: MapRow[]): ReactNode => (
    <Paged items={members}>
      {(shown) => (
        <ul>
          {shown.map((row) => (
            <SessionRow key={row.id} row={row} now={now} onDelete={setDoomed} />
          ))}
        </ul>
      )}
    </Paged>
  );
  const clearFilters = (): void => {
    setSearch("");
    setStanding("all");
  };

  return (
    <nav className="sessions" aria-label="Sessions">
      <div className="session-filters">
        <label className="field search">
          <Search size={14} />
          <input
            aria-label="Filter sessions"
            placeholder="Filter sessions"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            onKeyDown={({ key }) => key === "Escape" && setSearch("")}
          />
        </label>
        <Segments label="Show" choices={STANDINGS} value={standing} onChange={setStanding} />
      </div>
      <div className="session-list">
        {groupByRepository(current).map(({ path, name, rows: members }) => (
          <Group key={path} id={path} name={name} count={members.length}>
            {list(members)}
          </Group>
        ))}
        {archived.length > 0 && (
          <Group id="archived" name="Archived" count={archived.length} startsFolded>
            {list(archived)}
          </Group>
        )}
        {matching.length === 0 && rows?.[0] && (
          <div className="empty">
            <p>No session matches.</p>
            <button type="button" className="button" onClick={clearFilters}>
              Clear the filters
            </button>
          </div>
        )}
        <UnreadableFiles />
      </div>
      {finished.length > 0 && (
        <button type="button" className="button quiet" onClick={() => setArchived(finished, true)}>
          <Archive size={14} /> Archive {finished.length} finished
        </button>
      )}
      {doomed && <ConfirmDelete row={doomed} onClose={() => setDoomed(undefined)} />}
    </nav>
  );
}

/** The ids of the maps that mention `search`. Only the server has their labels and notes. */
function useSearch(search: string, mapCount: number | undefined): Set<string> | undefined {
  const [found, setFound] = useState<Set<string>>();
  useEffect(() => {
    if (!search || !mapCount) return setFound(undefined);
    let isWanted = true;
    void attempt(async () => {
      const rows = await request<MapRow[]>(`/api/mindmaps?${new URLSearchParams({ search })}`);
      if (isWanted) setFound(new Set(rows.map((row) => row.id)));
    });
    return () => {
      isWanted = false;
    };
  }, [search, mapCount]);
  return found;
}

function Group(props: {
  id: string;
  name: string;
  count: number;
  startsFolded?: boolean;
  children: ReactNode;
}): ReactNode {
  const key = `group:${props.id}`;
  const [isOpen, setOpen] = useState(() => recall(key, !props.startsFolded));
  const onToggle = (open: boolean): void => {
    setOpen(open);
    remember(key, open);
  };
  return (
    <details
      className="group"
      open={isOpen}
      onToggle={(event) => onToggle(event.currentTarget.open)}
    >
      <summary title={props.id}>
        <span className="truncate">{props.name}</span>
        <span className="count">{props.count}</span>
      </summary>
      {isOpen && props.children}
    </details>
  );
}

function UnreadableFiles(): ReactNode {
  const unreadable = useViewer((state) => state.unreadable);
  if (unreadable.length === 0) return null;
  return (
    <Group id="unreadable" name="Unreadable files" count={unreadable.length}>
      <ul>
        {unreadable.map(({ file, reason }) => (
          <li key={file} className="unreadable">
            <code title={file}>{folderName(file)}</code>
            <p className="muted">{reason.replace(file, "It")}</p>
          </li>
        ))}
      </ul>
    </Group>
  );
}
