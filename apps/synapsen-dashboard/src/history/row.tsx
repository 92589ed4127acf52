import { type ReactNode, useMemo } from "react";
import { type Calendar, figure } from "../format.ts";
import type { Series } from "../series.ts";
import { SeriesButton } from "../series-button.tsx";
import { type Cursor, pointAt } from "./cursor.ts";
import { type Period, percent, shareOf } from "./period.ts";
import { type Lines, Plot } from "./plot.tsx";

/** One series: its value now, and its chart. */
export function Row(props: {
  series: Series;
  selected: Series;
  period: Period;
  calendar: Calendar;
  cursor: Cursor | undefined;
}): ReactNode {
  const { series, selected, period, calendar, cursor } = props;
  const lines = useMemo(() => linesOf(series, period), [series, period]);
  const [low, high] = lines.range;
  const place = (at: number, value: number) => ({
    left: percent(shareOf(period, at)),
    bottom: percent((value - low) / (high - low)),
  });
  const point = cursor && pointAt(period, cursor);
  const valueThere = point && series.read(point);
  return (
    <li className="row">
      <SeriesButton series={series} selected={selected} className="label">
        <span className="name truncate">{series.name}</span>
        <span className="reading">
          <b>{figure(series.value, series.decimals)}</b>
          <span className="muted truncate">{series.remark}</span>
        </span>
        <span className="description muted truncate">{series.description}</span>
      </SeriesButton>
      <div className="chart">
        <div className="over">
          <span className="future" />
          {cursor && <span className="rule" />}
        </div>
        <Plot period={period} calendar={calendar} lines={lines} />
        <div className="over inner">
          <span className="dot" style={place(period.now, series.value)} />
          {point && valueThere !== undefined && (
            <span className="dot probe" style={place(point.at, valueThere)}>
              <span>{figure(valueThere, series.decimals)}</span>
            </span>
          )}
        </div>
      </div>
    </li>
  );
}

function linesOf({ read, guide, leastSpan }: Series, { points, now }: Period): Lines {
  const values = points.map(read);
  const guides = guide ? points.map(guide.read) : [];
  const known = [...values, ...guides].filter((value) => value !== undefined);
  const least = Math.min(...known);
  const most = Math.max(...known);
  const spare = Math.max(0, leastSpan - (most - least));
  // What never goes below zero gets no axis below zero.
  const low = least < 0 ? least - spare / 2 : Math.max(0, least - spare / 2);
  return {
    past: points.map(({ at }, index) => (at <= now ? (values[index] ?? null) : null)),
    forecast: points.map(({ at }, index) => (at >= now ? values[index]! : null)),
    guide: points.map((_, index) => guides[index] ?? null),
    range: [low, low + (most - least) + spare],
  };
}
