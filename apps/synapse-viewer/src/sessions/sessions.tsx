import "./sessions.css";
import type { MapRow } from "@x/mindmap";
import { request } from "@x/page-kit";
import { Archive, Search } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { setArchived } from "../state/edits.ts";
import { recall, remember } from "../state/remembered.ts";
import { attempt, setState, useViewer } from "../state/store.ts";
import { Paged, Segments } from "../ui/controls.tsx";
import { useNow } from "../ui/time.ts";
import { ConfirmDelete } from "./confirm-delete.tsx";
import { folderName, groupByRepository } from "./grouping.ts";
import { SessionRow } from "./session-row.tsx";
import { isFinished, isPressing, passesFilter, type StateFilter } from "./session-state.tsx";

const STATE_FILTERS = {
  all: "All",
  running: "Running",
  failing: "Failing",
  blocked: "Blocked",
  finished: "Finished",
};
/** Thousands of maps cost no more to show than a few: a list starts short, and grows on request. */
const ROWS_SHOWN = 8;
const GROUPS_SHOWN = 12;
const SEARCH_DELAY_MS = 120;

const setSearch = (sessionSearch: string): void => setState({ sessionSearch });

export function Sessions(): ReactNode {
  const rows = useViewer((state) => state.rows);
  const search = useViewer((state) => state.sessionSearch);
  const [stateFilter, setStateFilter] = useState<StateFilter>("all");
  const [doomed, setDoomed] = useState<MapRow>();
  const found = useSearch(search.trim(), rows?.length);
  const now = useNow();

  const matching = (rows ?? []).filter(
    (row) => passesFilter(row, stateFilter, now) && (!found || found.has(row.id)),
  );
  const current = matching.filter((row) => !row.archivedAt);
  const archived = matching.filter((row) => row.archivedAt);
  const finished = current.filter((row) => !row.member && isFinished(row, now));
  const pressing = current.filter((row) => isPressing(row, now));
  const groups = groupByRepository(current.filter((row) => !isPressing(row, now)));
  const list = (members: MapRow[], isApart = false): ReactNode => (
    <Paged items={members} first={groups.length > 3 && !isApart ? ROWS_SHOWN : undefined}>
      {(shown) => (
        <ul>
          {shown.map((row) => (
            <SessionRow
              key={row.id}
              row={row}
              now={now}
              isApart={isApart}
              found={found?.get(row.id)}
              onDelete={setDoomed}
            />
          ))}
        </ul>
      )}
    </Paged>
  );
  const clearFilters = (): void => {
    setSearch("");
    setStateFilter("all");
  };

  return (
    <nav className="sessions" aria-label="Sessions">
      <div className="session-filters">
        <label className="field search">
          <Search size={14} />
          <input
            aria-label="Filter sessions"
            placeholder="Search by file, symbol or text"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            onKeyDown={({ key }) => key === "Escape" && setSearch("")}
          />
        </label>
        <Segments
          label="Show"
          choices={STATE_FILTERS}
          value={stateFilter}
          onChange={setStateFilter}
        />
      </div>
      <div className="session-list">
        {pressing.length > 0 && (
          <Group id="now" name="Now" count={pressing.length}>
            {list(pressing, true)}
          </Group>
        )}
        <Paged items={groups} first={GROUPS_SHOWN}>
          {(shown) =>
            shown.map(({ path, name, rows: members }) => (
              <Group key={path} id={path} name={name} count={members.length}>
                {list(members)}
              </Group>
            ))
          }
        </Paged>
        {archived.length > 0 && (
          <Group id="archived" name="Archived" count={archived.length} startsFolded>
            {list(archived, true)}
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

/** By id, the maps that mention `search`. Only the server has their tasks, files and symbols. */
function useSearch(search: string, mapCount: number | undefined): Map<string, MapRow> | undefined {
  const [found, setFound] = useState<Map<string, MapRow>>();
  useEffect(() => {
    if (!search || !mapCount) return setFound(undefined);
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const rows = await request<MapRow[]>(`/api/mindmaps?${new URLSearchParams({ search })}`);
      if (isWanted) setFound(new Map(rows.map((row) => [row.id, row])));
    };
    const timer = setTimeout(() => attempt("search", ask), SEARCH_DELAY_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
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
