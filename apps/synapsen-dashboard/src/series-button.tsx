import type { ReactNode } from "react";
import { choose } from "./address.ts";
import { CAUSES_ID } from "./causes.tsx";
import type { Series } from "./series.ts";

/** Selects a series. On a narrow screen its causes are further down, so it scrolls to them. */
export function SeriesButton(props: {
  series: Series;
  selected: Series;
  className: string;
  children: ReactNode;
}): ReactNode {
  const { series, selected, className, children } = props;
  const select = (): void => {
    choose("show", series.id);
    // Once the new choice is laid out.
    requestAnimationFrame(() =>
      document.getElementById(CAUSES_ID)?.scrollIntoView({ block: "nearest" }),
    );
  };
  return (
    <button
      type="button"
      className={className}
      aria-pressed={series.id === selected.id}
      title={[series.name, series.description].filter(Boolean).join(": ")}
      onClick={select}
    >
      {children}
    </button>
  );
}
