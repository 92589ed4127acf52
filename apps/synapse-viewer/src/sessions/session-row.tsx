import type { MapRow } from "@x/mindmap";
import { plural } from "@x/store/text";
import { Archive, ArchiveRestore, GitBranch, Trash2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import { hashOf } from "../state/address.ts";
import { setArchived } from "../state/edits.ts";
import { NARROW, setState, useViewer } from "../state/store.ts";
import { IconButton, ProgressBar } from "../ui/controls.tsx";
import { KindIcon } from "../ui/kinds.tsx";
import { DAY_MS, dateAndTime, MINUTE_MS, shortAge } from "../ui/time.ts";
import { folderName, isFinished } from "./grouping.ts";

const LIVE_FOR_MS = 2 * MINUTE_MS;

export const SessionRow = memo(function SessionRow(props: {
  row: MapRow;
  now: number;
  onDelete(row: MapRow): void;
}): ReactNode {
  const { row, now } = props;
  const { activeTask, workspacePath, repoPath, loggedFiles, autoFiles, archivedAt } = row;
  const isOpen = useViewer((state) => state.mapId === row.id && !state.file);
  const ageMs = now - Date.parse(row.updatedAt);
  const isStale = activeTask && now - Date.parse(activeTask.updatedAt) > DAY_MS;
  return (
    <li className="session">
      <a
        href={hashOf(row.id)}
        aria-current={isOpen ? "page" : undefined}
        onClick={() => NARROW.matches && setState({ areSessionsOpen: false })}
      >
        <span className="session-top">
          <strong title={row.title}>{row.title}</strong>
          <time dateTime={row.updatedAt} title={dateAndTime(row.updatedAt)}>
            {ageMs < LIVE_FOR_MS && <span className="live-dot" role="img" aria-label="Active" />}
            {shortAge(ageMs)}
          </time>
        </span>
        {activeTask && (
          <span className="session-line" data-stale={isStale || undefined} title={activeTask.label}>
            <KindIcon kind="in_progress" />
            <span className="truncate">{activeTask.label}</span>
          </span>
        )}
        {workspacePath && repoPath && workspacePath !== repoPath && (
          <span className="session-line" title={workspacePath}>
            <GitBranch size={15} role="img" aria-label="Worktree" />
            <span className="truncate">{folderName(workspacePath)}</span>
          </span>
        )}
        <span className="session-line figures">
          <ProgressBar progress={row.progress} />
          {loggedFiles + autoFiles > 0 && (
            <span title={`${loggedFiles} logged by the agent, ${autoFiles} detected automatically`}>
              {plural(loggedFiles, "file")}
              {autoFiles > 0 && ` +${autoFiles} auto`}
            </span>
          )}
          {row.progress.blocked > 0 && <span className="pill bad">Blocked</span>}
          {isFinished(row) && <span className="pill good">Done</span>}
        </span>
      </a>
      <span className="session-actions">
        <IconButton
          Icon={archivedAt ? ArchiveRestore : Archive}
          label={`${archivedAt ? "Restore" : "Archive"} ${row.title}`}
          onClick={() => setArchived([row], !archivedAt)}
        />
        <IconButton
          Icon={Trash2}
          label={`Delete ${row.title}`}
          onClick={() => props.onDelete(row)}
        />
      </span>
    </li>
  );
});
