import { type Breakdown, type BreakdownRow, type LevelCause, translate } from "@x/homeostasis";
import type { ReactNode } from "react";
import { choose } from "./address.ts";
import { age, figure, signed } from "./format.ts";
import { UserText } from "./marks.tsx";
import type { Series } from "./series.ts";
import type { View } from "./server.ts";

export const CAUSES_ID = "causes";

/** Why the selected series has its value. The figures are those of `synapsen why`. */
export function Causes(props: { view: View; series: Series; all: Series[] }): ReactNode {
  const { view, series } = props;
  const why = series.why();
  const title = `Why ${series.name} is ${figure(series.value, series.decimals)}`;
  return (
    <section id={CAUSES_ID} className="card causes" aria-label="Causes">
      <header>
        <h2>{title}</h2>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="scrolls" tabIndex={0}>
        {typeof why === "string" ? (
          <p className="prose muted">{why}</p>
        ) : (
          <>
            <Sum {...props} breakdown={why} />
            <EventShares rows={why.rows} now={view.explanation.at} />
          </>
        )}
      </div>
    </section>
  );
}

function Sum(props: {
  view: View;
  series: Series;
  all: Series[];
  breakdown: Breakdown;
}): ReactNode {
  const { series, breakdown } = props;
  const { rows, value, decimals } = breakdown;
  const isBaseline = (row: BreakdownRow): boolean => row.causes[0]?.cause === "baseline";
  const largest = Math.max(
    series.leastSpan / 4,
    ...rows.filter((row) => !isBaseline(row)).map(({ amount }) => Math.abs(amount)),
  );
  return (
    <table>
      <tbody>
        {rows.map((row) => (
          <tr key={`${row.label} ${row.amount}`}>
            <th scope="row">
              <RowName row={row} {...props} />{" "}
              {!isEvents(row) && <span className="muted">{row.detail}</span>}
            </th>
            <td className="bar">
              {!isBaseline(row) && (
                <span
                  className={row.amount < 0 ? "down" : "up"}
                  style={{ width: `${(50 * Math.abs(row.amount)) / largest}%` }}
                />
              )}
            </td>
            <td className="amount">{(isBaseline(row) ? figure : signed)(row.amount, decimals)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            {series.name} now
          </th>
          <td className="amount">{figure(value, decimals)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

/** A state's term, or a level's fatigue or mood, leads on to its own causes. */
function RowName(props: {
  row: BreakdownRow;
  view: View;
  series: Series;
  all: Series[];
}): ReactNode {
  const { row, view, series, all } = props;
  const name = translate(view.snapshot.profile, "en", row.label);
  const ids =
    series.group === "States"
      ? [`level:${row.label}`, row.label]
      : [row.label === "mood" ? "bias" : row.label];
  const next = all.find(({ id }) => ids.includes(id));
  if (!next) return name;
  return (
    <button
      type="button"
      className="onward"
      title={`Why ${next.name} is ${figure(next.value, next.decimals)}`}
      onClick={() => choose("show", next.id)}
    >
      {name}
    </button>
  );
}

function isEvents({ causes }: BreakdownRow): boolean {
  return causes.some(({ cause }) => cause === "event" || cause === "earlierEvents");
}

/** What is left of each event. These add up to the table's row of events. */
function EventShares({ rows, now }: { rows: BreakdownRow[]; now: number }): ReactNode {
  const shares = rows.find(isEvents)?.causes.filter(({ amount }) => amount !== 0);
  if (!shares) return null;
  return (
    <div className="shares">
      <h3 className="muted">What is left of each event</h3>
      <ul>
        {shares.map((share) => (
          <li key={"kind" in share ? `${share.kind} ${share.context} ${share.at}` : share.cause}>
            <EventCause cause={share} now={now} />
            <span className="amount">{signed(share.amount, 1)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function EventCause({ cause, now }: { cause: LevelCause; now: number }): ReactNode {
  if (cause.cause !== "event") return <span className="muted truncate">earlier events</span>;
  const { kind, count, context, at } = cause;
  return (
    <>
      <span className="truncate" title={`${kind} ${context}`}>
        <UserText text={kind} />
        {count > 1 && ` ×${count}`}{" "}
        <span className="muted">
          <UserText text={context} />
        </span>
      </span>
      <span className="muted">{age(now - at)}</span>
    </>
  );
}
