import { lastActive, type MapRow, memberName, type SearchHit } from "@x/mindmap";
import { plural } from "@x/text";
import { Archive, ArchiveRestore, GitBranch, Trash2, User } from "lucide-react";
import { memo, type ReactNode } from "react";
import { hashOf } from "../state/address.ts";
import { setArchived } from "../state/edits.ts";
import { NARROW, setState, useViewer } from "../state/store.ts";
import { IconButton, ProgressBar } from "../ui/controls.tsx";
import { KindIcon } from "../ui/kinds.tsx";
import { DAY_MS, dateAndTime, shortAge } from "../ui/time.ts";
import { folderName } from "./grouping.ts";
import { ageOf, isFinished, isLive, SessionPills } from "./session-state.tsx";

const closeDrawer = (): void => void (NARROW.matches && setState({ areSessionsOpen: false }));

export const SessionRow = memo(function SessionRow(props: {
  row: MapRow;
  now: number;
  /** The row is listed outside its repository's group, so it names the repository. */
  isApart?: boolean;
  /** The row as a search gave it, with its hits. */
  found?: MapRow;
  onDelete(row: MapRow): void;
}): ReactNode {
  const { row, now, found } = props;
  const { activeTask, workspacePath, repoPath, loggedFiles, autoFiles, archivedAt } = row;
  const isOpen = useViewer((state) => state.mapId === row.id && !state.file);
  const seenAt = lastActive(row);
  const isWorktree = workspacePath && repoPath && workspacePath !== repoPath;
  const origin = [
    props.isApart && workspacePath && !isWorktree && folderName(workspacePath),
    row.session?.client,
  ];
  const isStale = activeTask && now - Date.parse(activeTask.updatedAt) > DAY_MS;
  return (
    <li className="session">
      <a href={hashOf(row.id)} aria-current={isOpen ? "page" : undefined} onClick={closeDrawer}>
        <span className="session-top">
          <strong title={row.title}>{row.title}</strong>
          <time dateTime={seenAt} title={dateAndTime(seenAt)}>
            {!row.session && isLive(row, now) && (
              <span className="live-dot" role="img" aria-label="Active" />
            )}
            {shortAge(ageOf(row, now))}
          </time>
        </span>
        {activeTask && activeTask.label !== row.title && (
          <span className="session-line" data-stale={isStale || undefined} title={activeTask.label}>
            <KindIcon kind="in_progress" />
            <span className="truncate">{activeTask.label}</span>
          </span>
        )}
        {row.member && props.isApart && (
          <span className="session-line" title={memberName(row.member)}>
            <User size={15} role="img" aria-label="Member" />
            <span className="truncate">{memberName(row.member)}</span>
          </span>
        )}
        {isWorktree && (
          <span className="session-line" title={workspacePath}>
            <GitBranch size={15} role="img" aria-label="Worktree" />
            <span className="truncate">{folderName(workspacePath)}</span>
          </span>
        )}
        <span className="session-line figures">
          {row.session ? (
            <span>
              {[...origin, plural(loggedFiles + autoFiles, "file")].filter(Boolean).join(" · ")}
            </span>
          ) : null}
          {!row.planless && <ProgressBar progress={row.progress} />}
          {!row.session && loggedFiles + autoFiles > 0 && (
            <span title={`${loggedFiles} logged by the agent, ${autoFiles} detected automatically`}>
              {plural(loggedFiles, "file")}
              {autoFiles > 0 && ` +${autoFiles} auto`}
            </span>
          )}
        </span>
        <span className="session-line figures">
          <SessionPills row={row} now={now} />
          {row.progress.blocked > 0 && <span className="pill bad">Blocked</span>}
          {!row.planless && isFinished(row, now) && <span className="pill good">Done</span>}
        </span>
      </a>
      <span className="session-actions">
        {!row.member && (
          <IconButton
            Icon={archivedAt ? ArchiveRestore : Archive}
            label={`${archivedAt ? "Restore" : "Archive"} ${row.title}`}
            onClick={() => setArchived([row], !archivedAt)}
          />
        )}
        <IconButton
          Icon={Trash2}
          label={`Delete ${row.title}`}
          onClick={() => props.onDelete(row)}
        />
      </span>
      {found?.hits?.[0] && (
        <div className="hits">
          {found.hits.map((hit) => (
            <Hit key={`${hit.nodeId} ${hit.path}`} mapId={row.id} hit={hit} />
          ))}
          {found.moreHits && <p className="muted">and {found.moreHits} more</p>}
        </div>
      )}
    </li>
  );
});

/** A task that a search found: which file or symbol it touched, and why. */
function Hit({ mapId, hit }: { mapId: string; hit: SearchHit }): ReactNode {
  const { nodeId, label, path, symbol, why } = hit;
  return (
    <a href={hashOf(mapId, nodeId, path)} onClick={closeDrawer}>
      <span className="truncate" title={label}>
        {label}
      </span>
      {path && <code className="muted">{symbol ? `${symbol} in ${path}` : path}</code>}
      {why && (
        <span className="truncate muted" title={why}>
          {why}
        </span>
      )}
    </a>
  );
}
