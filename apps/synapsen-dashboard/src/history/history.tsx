import { LIMITS } from "@x/homeostasis";
import { type CSSProperties, type PointerEvent, type ReactNode, useMemo, useRef } from "react";
import { choose, RANGES } from "../address.ts";
import type { Calendar } from "../format.ts";
import { Glyph } from "../marks.tsx";
import { GROUPS, type Series } from "../series.ts";
import type { View } from "../server.ts";
import { type Cursor, cursorAtPixel, keptWithin } from "./cursor.ts";
import { Lane } from "./lane.tsx";
import { percent, periodOf, shareOf } from "./period.ts";
import { GUTTER_PIXELS, MARGIN_PIXELS } from "./plot.tsx";
import { Row } from "./row.tsx";

/** A chart for each series of the selected one's group, on one time axis. */
export function History(props: {
  view: View;
  series: Series[];
  selected: Series;
  calendar: Calendar;
  cursor: Cursor | undefined;
  onCursor(cursor: Cursor | undefined): void;
}): ReactNode {
  const { view, series, selected, calendar, onCursor } = props;
  const period = useMemo(() => periodOf(view), [view]);
  const lane = useRef<HTMLDivElement>(null);
  const cursor = props.cursor && keptWithin(period, props.cursor);
  const shown = series.filter(({ group }) => group === selected.group);
  const shared = { period, calendar, selected, cursor };
  const follow = ({ clientX }: PointerEvent): void => {
    const { left, width } = lane.current!.getBoundingClientRect();
    onCursor(cursorAtPixel(period, clientX - left, width));
  };
  const geometry = {
    "--gutter": `${GUTTER_PIXELS}px`,
    "--margin": `${MARGIN_PIXELS}px`,
    "--now": percent(shareOf(period, period.now)),
    "--cursor": cursor && percent(shareOf(period, cursor.at)),
  } as CSSProperties;
  return (
    <section className="card history" aria-label="History">
      <Toolbar hours={view.hours} series={series} selected={selected} />
      <div
        className={cursor && shareOf(period, cursor.at) > 0.82 ? "rows at-end" : "rows"}
        style={geometry}
        onPointerDown={follow}
        onPointerMove={follow}
        // A lifted finger leaves the cursor where it is.
        onPointerLeave={({ pointerType }) => pointerType !== "touch" && onCursor(undefined)}
        onPointerCancel={() => onCursor(undefined)}
      >
        <Lane ref={lane} profile={view.snapshot.profile} onCursor={onCursor} {...shared} />
        <ul>
          {shown.map((one) => (
            <Row key={one.id} series={one} {...shared} />
          ))}
        </ul>
      </div>
      <Legend guide={shown[0]!.guide?.name} isCut={period.marks.length >= LIMITS.marks} />
    </section>
  );
}

function Toolbar(props: { hours: number; series: Series[]; selected: Series }): ReactNode {
  const firsts = GROUPS.flatMap((name) => props.series.find(({ group }) => group === name) ?? []);
  return (
    <header>
      <fieldset className="segments" aria-label="Charts">
        {firsts.map(({ group, id }) => (
          <button
            key={group}
            type="button"
            aria-pressed={group === props.selected.group}
            onClick={() => choose("show", id)}
          >
            {group}
          </button>
        ))}
      </fieldset>
      <fieldset className="segments" aria-label="Range">
        {RANGES.map(({ id, hours, name }) => (
          <button
            key={id}
            type="button"
            title={`The last ${name}`}
            aria-pressed={hours === props.hours}
            onClick={() => choose("range", id)}
          >
            {id}
          </button>
        ))}
      </fieldset>
    </header>
  );
}

function Legend({ guide, isCut }: { guide: string | undefined; isCut: boolean }): ReactNode {
  return (
    <ul className="legend muted" aria-label="Legend">
      <li>
        <i /> history
      </li>
      <li>
        <i className="dashed" /> forecast, if nothing happens
      </li>
      {guide && (
        <li>
          <i className="dotted" /> {guide}
        </li>
      )}
      <li>
        <Glyph tone="good" /> good event
      </li>
      <li>
        <Glyph tone="bad" /> bad event
      </li>
      <li>
        <Glyph tone="neutral" /> other
      </li>
      {isCut && <li>Only the last {LIMITS.marks} events are marked.</li>}
    </ul>
  );
}
