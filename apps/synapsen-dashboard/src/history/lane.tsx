import type { Profile } from "@x/homeostasis";
import { terminalSafe } from "@x/text";
import { type KeyboardEvent, type ReactNode, type Ref, useMemo } from "react";
import { type Calendar, figure } from "../format.ts";
import { Glyph, MarkLine, toneOf, withKeys } from "../marks.tsx";
import type { Series } from "../series.ts";
import { type Cursor, cursorAfterKey, pointAt } from "./cursor.ts";
import { type Period, percent, shareOf } from "./period.ts";
import { Plot } from "./plot.tsx";

const MOST_LISTED = 3;

interface LaneProps {
  ref: Ref<HTMLDivElement>;
  period: Period;
  profile: Profile;
  calendar: Calendar;
  selected: Series;
  cursor: Cursor | undefined;
  onCursor(cursor: Cursor | undefined): void;
}

/** The time axis and the events' marks. With the focus here, the arrow keys move the cursor. */
export function Lane(props: LaneProps): ReactNode {
  const { ref, period, profile, calendar, cursor, onCursor } = props;
  const at = cursor?.at ?? period.now;
  const glyphs = useMemo(
    () =>
      withKeys(period.marks).map(([key, { at, kind }]) => (
        <Glyph key={key} tone={toneOf(profile, kind)} left={percent(shareOf(period, at))} />
      )),
    [period, profile],
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = cursorAfterKey(period, cursor ?? { at, marks: [] }, event);
    if (!next && event.key !== "Escape") return;
    event.preventDefault();
    onCursor(next);
  };
  return (
    <div className="row lane">
      <div className="label muted">
        <span className="idle">events</span>
        <span className="keys">
          <kbd>←</kbd> <kbd>→</kbd> to step
        </span>
      </div>
      <div className="chart">
        <div className="axis">
          <Plot period={period} calendar={calendar} />
        </div>
        <div
          ref={ref}
          className="over"
          role="slider"
          tabIndex={0}
          aria-label="Moment shown"
          aria-valuemin={period.from}
          aria-valuemax={period.to}
          aria-valuenow={Math.round(at)}
          aria-valuetext={cursor ? spoken(cursor, props) : "now"}
          onKeyDown={onKeyDown}
          // A tap on a chart also takes the focus away, but has just placed the cursor.
          onBlur={({ relatedTarget }) => relatedTarget && onCursor(undefined)}
        >
          <span className="future">
            <span>
              <b>now</b> <span className="muted">→ if nothing happens</span>
            </span>
          </span>
          {cursor && <span className="rule" />}
          {glyphs}
        </div>
        {cursor && <Tooltip {...props} cursor={cursor} />}
      </div>
    </div>
  );
}

function Tooltip(props: LaneProps & { cursor: Cursor }): ReactNode {
  const { period, profile, calendar, cursor } = props;
  // Where events crowd, list the one under the cursor and its neighbours.
  const { index = 0 } = cursor;
  const first = Math.max(0, index + 1 - MOST_LISTED);
  const reading = readingAt(cursor, props);
  const listed = cursor.marks.slice(first, first + MOST_LISTED);
  const more = cursor.marks.length - listed.length;
  // The charts' figures stand to the right of the cursor, so the left is the better side.
  const side = shareOf(period, cursor.at) > 0.45 ? "before" : "after";
  return (
    <div className="over tooltip-track">
      <div className={`tooltip ${side}`} role="tooltip">
        <p className="muted">
          {captionOf(cursor, period, calendar)}
          {reading && <span className="probed"> · {reading}</span>}
        </p>
        {withKeys(listed).map(([key, mark], at) => (
          <MarkLine
            key={key}
            mark={mark}
            profile={profile}
            isBrief={first + at !== index}
            when={cursor.marks.length > 1 ? calendar.time(mark.at) : ""}
          />
        ))}
        {more > 0 && <p className="muted">and {more} more here</p>}
      </div>
    </div>
  );
}

function captionOf(cursor: Cursor, period: Period, calendar: Calendar): string {
  const point = pointAt(period, cursor);
  if (!point) return `${calendar.moment(cursor.at)} · no levels recorded`;
  return calendar.moment(point.at) + (point.at > period.now ? " · forecast" : "");
}

function readingAt(cursor: Cursor, { period, selected }: LaneProps): string | undefined {
  const point = pointAt(period, cursor);
  const value = point && selected.read(point);
  return value === undefined ? undefined : `${selected.name} ${figure(value, selected.decimals)}`;
}

function spoken(cursor: Cursor, props: LaneProps): string {
  const { marks, index = 0 } = cursor;
  const mark = marks[index];
  return [
    captionOf(cursor, props.period, props.calendar),
    marks.length > 1 && `${index + 1} of ${marks.length}`,
    mark && terminalSafe(`${mark.kind} ${mark.context}`.trim()),
    readingAt(cursor, props),
  ]
    .filter(Boolean)
    .join("; ");
}
