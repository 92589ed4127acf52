import { type ReactNode, useMemo } from "react";
import { type Calendar, figure } from "../format.ts";
import { bandOf, type Series } from "../series.ts";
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
  return (
    <li className="row">
      <SeriesButton series={series} selected={selected} className="label">
        <span className="name truncate">{series.name}</span>
        <span className="reading">
          <b>{figure(series.value, series.decimals)}</b>
          <span className="muted truncate">{standingOf(series, period)}</span>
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
          {point && (
            <span className="dot probe" style={place(point.at, series.read(point))}>
              <span>{figure(series.read(point), series.decimals)}</span>
            </span>
          )}
        </div>
      </div>
    </li>
  );
}

/** A state's band, or how far a level is from its resting value. */
function standingOf({ group, value, guide }: Series, { points, now }: Period): string | undefined {
  if (group === "States") return bandOf(value);
  if (group !== "Levels") return undefined;
  const offset = value - guide!.read(points.find(({ at }) => at === now)!);
  if (Math.abs(offset) < 0.05) return "at rest";
  return `${figure(Math.abs(offset), 1)} ${offset > 0 ? "over" : "under"} rest`;
}

function linesOf({ read, guide, leastSpan }: Series, { points, now }: Period): Lines {
  const values = points.map(read);
  const guides = guide ? points.map(guide.read) : [];
  const least = Math.min(...values, ...guides);
  const most = Math.max(...values, ...guides);
  const spare = Math.max(0, leastSpan - (most - least));
  // What never goes below zero gets no axis below zero.
  const low = least < 0 ? least - spare / 2 : Math.max(0, least - spare / 2);
  return {
    past: points.map(({ at }, index) => (at <= now ? values[index]! : null)),
    forecast: points.map(({ at }, index) => (at >= now ? values[index]! : null)),
    guide: points.map((_, index) => guides[index] ?? null),
    range: [low, low + (most - least) + spare],
  };
}
