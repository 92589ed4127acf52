import type { Mindmap } from "@x/mindmap";
import type { ReactNode } from "react";
import { closeHistory, travelTo } from "../state/history.ts";
import { withLabels } from "../state/lineage.ts";
import { useViewer } from "../state/store.ts";
import { dateAndTime } from "../ui/time.ts";

export function HistoryBar({ map }: { map: Mindmap }): ReactNode {
  const log = useViewer((state) => state.log);
  const pastSeq = useViewer((state) => state.past?.seq);
  if (!log) return null;
  const { seq, timestamp, activity } = log[(pastSeq ?? log.length) - 1]!;
  const message = withLabels(map, activity.at(-1)?.message ?? "Recorded changes and checks");
  return (
    <section className="history-bar" aria-label="History">
      <input
        type="range"
        aria-label="Step in history"
        aria-valuetext={`${seq} of ${log.length}: ${message}`}
        min={1}
        max={log.length}
        value={seq}
        onChange={({ target }) => travelTo(target.valueAsNumber)}
        // biome-ignore lint/a11y/noAutofocus: the user has just asked for this slider
        autoFocus
      />
      <button
        type="button"
        className={pastSeq ? "button primary" : "button"}
        onClick={closeHistory}
      >
        {pastSeq ? "Back to now" : "Close"}
      </button>
      <p className="truncate" title={message}>
        <span className="muted">
          {seq} of {log.length} · {dateAndTime(timestamp)} ·{" "}
        </span>
        {message}
      </p>
    </section>
  );
}
