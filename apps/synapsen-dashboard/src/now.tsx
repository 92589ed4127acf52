import { BANDS } from "@x/homeostasis";
import type { ReactNode } from "react";
import { figure } from "./format.ts";
import { bandOf, type Series } from "./series.ts";
import { SeriesButton } from "./series-button.tsx";
import type { View } from "./server.ts";

/** A meter is full a little past the highest band. */
const FULL_METER = 1.2 * BANDS.high;
const MOST_NAMED = 3;
const TONES = { positive: "good", negative: "bad", neutral: "accent" };

/** The states at this moment, and a sentence that sums them up. */
export function Now(props: { view: View; series: Series[]; selected: Series }): ReactNode {
  const { view, series, selected } = props;
  const states = series.filter(({ group }) => group === "States");
  const summary = summaryOf(series);
  return (
    <section className="now" aria-label="Now">
      <header>
        <h2 aria-live="polite">{summary}</h2>
        <p className="scale muted">
          {states.length > 0 &&
            `A state is raised above ${BANDS.raised}, and high above ${BANDS.high}.`}
        </p>
        <div className="background">
          {series
            .filter(({ group }) => group === "Background")
            .map((slow) => (
              <SeriesButton
                key={slow.id}
                series={slow}
                selected={selected}
                className="button quiet"
              >
                <span className="truncate">{slow.name}</span>{" "}
                <b>{figure(slow.value, slow.decimals)}</b>
              </SeriesButton>
            ))}
        </div>
      </header>
      {view.explanation.notes.length > 0 && (
        <p className="muted">{view.explanation.notes.join(" ")}</p>
      )}
      <div className="tiles">
        {states.map((state) => (
          <Tile key={state.id} state={state} selected={selected} />
        ))}
      </div>
    </section>
  );
}

function Tile({ state, selected }: { state: Series; selected: Series }): ReactNode {
  const band = bandOf(state.value);
  const tone = band ? TONES[state.valence!] : "";
  const share = (value: number): string => `${100 * Math.min(1, Math.max(0, value / FULL_METER))}%`;
  return (
    <SeriesButton series={state} selected={selected} className={`tile ${tone}`}>
      <span className="name truncate">{state.name}</span>
      <span className="reading">
        <b>{figure(state.value, state.decimals)}</b>
        {band && <span className={`pill ${tone}`}>{band}</span>}
      </span>
      <span className="meter">
        <span style={{ width: share(state.value) }} />
        <i style={{ left: share(BANDS.raised) }} />
        <i style={{ left: share(BANDS.high) }} />
      </span>
      <span className="description muted two-lines">{state.description}</span>
    </SeriesButton>
  );
}

/** Bad news comes first. */
export function summaryOf(series: Series[]): string {
  const states = series.filter(({ group }) => group === "States");
  if (states.length === 0) return "This profile has levels, and no states";
  const isBad = ({ valence }: Series): number => Number(valence === "negative");
  const raised = states
    .filter(({ value }) => bandOf(value))
    .sort((a, b) => isBad(b) - isBad(a) || b.value - a.value);
  if (raised.length === 0) return "Steady";
  const named = raised.slice(0, MOST_NAMED).map(({ name, value }) => `${name} is ${bandOf(value)}`);
  if (raised.length > MOST_NAMED) named.push(`and ${raised.length - MOST_NAMED} more`);
  return named.join(", ");
}
