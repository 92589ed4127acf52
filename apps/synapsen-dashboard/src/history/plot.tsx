// The canvas of one chart. Everything that follows the pointer is drawn over it, in HTML.
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from "react";
import uPlot from "uplot";
import { type Calendar, DAY_MS } from "../format.ts";
import type { Period } from "./period.ts";

/** The room for the value axis, and above and below the lines. The style sheet gets these too. */
export const GUTTER_PIXELS = 40;
export const MARGIN_PIXELS = 9;

export interface Lines {
  past: (number | null)[];
  forecast: (number | null)[];
  guide: (number | null)[];
  range: [low: number, high: number];
}

const DARK = matchMedia("(prefers-color-scheme: dark)");
const TICK = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

function onThemeChange(notify: () => void): () => void {
  DARK.addEventListener("change", notify);
  return () => DARK.removeEventListener("change", notify);
}

/** Without `lines` it draws the time axis alone, whose ticks match every chart's grid. */
export function Plot(props: { period: Period; calendar: Calendar; lines?: Lines }): ReactNode {
  const { period, calendar, lines } = props;
  const host = useRef<HTMLDivElement>(null);
  const isDark = useSyncExternalStore(onThemeChange, () => DARK.matches);

  // A canvas does not restyle itself, so a new theme is a reason to paint again.
  useEffect(() => {
    const element = host.current!;
    const size = () => ({ width: element.clientWidth, height: element.clientHeight });
    const times = period.points.map(({ at }) => at);
    const { past = [], forecast = [], guide = [] } = lines ?? {};
    const plot = new uPlot(
      { ...size(), ...optionsFor(element, period, calendar, lines) },
      [times, guide, past, forecast],
      element,
    );
    const observer = new ResizeObserver(() => {
      const { width, height } = size();
      if (width !== plot.width || height !== plot.height) plot.setSize({ width, height });
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [period, calendar, lines, isDark]);

  return <div ref={host} className="plot" aria-hidden="true" />;
}

function optionsFor(
  element: HTMLElement,
  { from, to }: Period,
  calendar: Calendar,
  lines: Lines | undefined,
): Omit<uPlot.Options, "width" | "height"> {
  const style = getComputedStyle(element);
  const color = (name: string): string => style.getPropertyValue(`--plot-${name}`);
  const axis = { font: `11px ${style.fontFamily}`, stroke: color("text"), ticks: { show: false } };
  const grid = { stroke: color("grid"), width: 1 };
  const dashes = (...lengths: number[]) => lengths.map((length) => length * devicePixelRatio);
  const line = { points: { show: false }, pxAlign: 0 };
  // Over weeks, a thick line would merge the days of the rhythm into a block.
  const width = to - from > 14 * DAY_MS ? 1 : 1.75;
  const { timeZone } = calendar;
  return {
    ms: 1,
    ...(timeZone && { tzDate: (at) => uPlot.tzDate(new Date(at), timeZone) }),
    padding: lines ? [MARGIN_PIXELS, 0, MARGIN_PIXELS, 0] : [0, 0, 0, GUTTER_PIXELS],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { range: [from, to] }, y: { range: lines?.range ?? [0, 1] } },
    axes: [
      {
        ...axis,
        grid: { ...grid, show: Boolean(lines) },
        size: lines ? 0 : 18,
        gap: 4,
        space: 64,
        values: (plot, ticks) =>
          ticks.map((at) => {
            const isCut = plot.valToPos(to, "x") - plot.valToPos(at, "x") < 18;
            return lines || isCut ? "" : calendar.tick(at);
          }),
      },
      {
        ...axis,
        show: Boolean(lines),
        grid: { show: false },
        size: GUTTER_PIXELS,
        gap: 6,
        space: (_plot, _axis, _low, _high, height) => Math.max(13, height / 5),
        incrs: Array.from({ length: 14 }, (_, power) =>
          [1, 2, 2.5, 5].map((digit) => Number(`${digit}e${power - 4}`)),
        ).flat(),
        values: (_, ticks) => ticks.map((tick) => TICK.format(tick || 0).replace("-", "−")),
      },
    ],
    series: [
      {},
      { ...line, stroke: color("text"), width: 1, dash: dashes(1, 3) },
      {
        ...line,
        stroke: color("line"),
        width,
        fill: color("fill"),
        fillTo: lines?.range[0],
      },
      { ...line, stroke: color("line"), width, dash: dashes(5, 4) },
    ],
  };
}
