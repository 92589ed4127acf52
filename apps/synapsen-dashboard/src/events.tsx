import { LIMITS, type Mark } from "@x/homeostasis";
import { memo, type ReactNode } from "react";
import { RANGES } from "./address.ts";
import { age, type Calendar } from "./format.ts";
import { type Cursor, cursorOnEvent } from "./history/cursor.ts";
import { MarkLine, withKeys } from "./marks.tsx";
import type { View } from "./server.ts";

/** The range's events, the newest first. Pointing at one, or a tap, shows it in the charts. */
export const Events = memo(function Events(props: {
  view: View;
  calendar: Calendar;
  onCursor(cursor: Cursor | undefined): void;
}): ReactNode {
  const { view, calendar, onCursor } = props;
  const { marks } = view.timeline;
  const today = calendar.day(view.snapshot.at);
  const when = (at: number): string =>
    calendar.day(at) === today ? calendar.time(at) : calendar.moment(at);
  const show = (mark: Mark): void => onCursor(cursorOnEvent(marks, mark));
  return (
    <section className="card events" aria-label="Events">
      <header>
        <h2>Events</h2>
        {marks.length > 0 && (
          <span className="pill">
            {marks.length >= LIMITS.marks && "the last "}
            {marks.length}
          </span>
        )}
      </header>
      {marks.length === 0 ? (
        <NoEvents view={view} />
      ) : (
        <ol
          className="scrolls"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          onPointerLeave={({ pointerType }) => pointerType !== "touch" && onCursor(undefined)}
        >
          {withKeys(marks)
            .reverse()
            .map(([key, mark]) => (
              <li
                key={key}
                onPointerEnter={({ pointerType }) => pointerType !== "touch" && show(mark)}
                onPointerUp={() => show(mark)}
              >
                <MarkLine mark={mark} profile={view.snapshot.profile} when={when(mark.at)} />
              </li>
            ))}
        </ol>
      )}
    </section>
  );
});

function NoEvents({ view }: { view: View }): ReactNode {
  const { lastEventAt, snapshot, takesRuns, commands } = view;
  const range = RANGES.find(({ hours }) => hours === view.hours)!;
  if (lastEventAt !== undefined) {
    return (
      <div className="empty">
        <h3>No events in the last {range.name}</h3>
        <p>The last one was {age(snapshot.at - lastEventAt)}.</p>
      </div>
    );
  }
  return (
    <div className="empty">
      <h3>No events yet</h3>
      <p>
        They appear here as your agent reports {takesRuns ? "its test runs" : "them"}. To try it,
        run:
      </p>
      <code>{commands.report}</code>
    </div>
  );
}
