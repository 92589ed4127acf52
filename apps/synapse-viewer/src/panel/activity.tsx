import { type Activity, type Actor, type Mindmap, nodeOf } from "@x/mindmap";
import { Fragment, type ReactNode } from "react";
import { restoreNode } from "../state/edits.ts";
import { withLabels } from "../state/lineage.ts";
import { reveal, select } from "../state/navigation.ts";
import { canEdit, useViewer } from "../state/store.ts";
import { Paged } from "../ui/controls.tsx";
import { clockTime, dayName } from "../ui/time.ts";

export function ActivityList({ map }: { map: Mindmap }): ReactNode {
  const { activityLog } = map;
  if (activityLog.length === 0) return <p className="empty">Nothing has happened yet.</p>;
  return (
    <div className="section activity">
      <Paged items={activityLog}>
        {(shown) => {
          const days = shown.map((line) => dayName(line.timestamp));
          return shown.map((line, index) => (
            <Fragment key={activityLog.length - index}>
              {days[index] !== days[index - 1] && <h3>{days[index]}</h3>}
              <ActivityLine map={map} line={line} />
            </Fragment>
          ));
        }}
      </Paged>
    </div>
  );
}

function ActivityLine({ map, line }: { map: Mindmap; line: Activity }): ReactNode {
  const { timestamp, message, nodeId = "", actor, removed } = line;
  const isEditable = useViewer(canEdit);
  const isInMap = nodeOf(map, nodeId) !== undefined;
  const show = (): void => {
    select(nodeId);
    reveal(nodeId);
  };
  const content = (
    <>
      <time dateTime={timestamp}>{clockTime(timestamp)}</time>
      <span className="row-label prose">{withLabels(map, message)}</span>
      {actor && <ActorPill actor={actor} />}
    </>
  );
  if (isInMap) {
    return (
      <button type="button" className="row" onClick={show}>
        {content}
      </button>
    );
  }
  return (
    <div className="row">
      {content}
      {removed && isEditable && (
        <button type="button" className="button" onClick={() => restoreNode(nodeId)}>
          Restore
        </button>
      )}
    </div>
  );
}

function ActorPill({ actor }: { actor: Actor }): ReactNode {
  return <span className={actor === "person" ? "pill accent" : "pill"}>{actor}</span>;
}
