import { clip, escapeHtml } from "@x/text";
import { fixed } from "../figures.ts";
import type { Simulation } from "./simulation.ts";
import { extent, headline } from "./text-charts.ts";

const WIDTH = 960;
const LEFT = 150;
const PLOT_WIDTH = WIDTH - LEFT - 24;
const TOP = 56;
const PANEL_HEIGHT = 84;
const GAP = 18;

const STYLE = `
  svg { --paper: #fff; --ink: #1f2430; --soft: #667085; --rule: #e4e7ec; --accent: #4f5bd5 }
  @media (prefers-color-scheme: dark) {
    svg { --paper: #14161c; --ink: #e6e8ee; --soft: #98a2b3; --rule: #2b303b; --accent: #8f9bff }
  }
  rect { fill: #fff; fill: var(--paper) }
  text { fill: #667085; fill: var(--soft) }
  .name { fill: #1f2430; fill: var(--ink); font-weight: 600; font-size: 13px }
  .rule { stroke: #e4e7ec; stroke: var(--rule) }
  .mark { stroke: #667085; stroke: var(--soft) }
  .line { stroke: #4f5bd5; stroke: var(--accent); stroke-width: 1.5; stroke-linejoin: round }
`;

/** A panel for each key, over one time axis with a tick for each action. Default: the hormones. */
export function formatSvg(
  sampled: Simulation,
  keys: readonly string[] = Object.keys(sampled.profile.hormones),
): string {
  // A few far-apart samples would hide everything between them.
  const simulation = sampled.hours.length < PLOT_WIDTH ? sampled.denser(PLOT_WIDTH) : sampled;
  const end = simulation.hours.at(-1)! || 1;
  const x = (hours: number): number => LEFT + Math.round((PLOT_WIDTH * hours) / end);
  const bottom = TOP + keys.length * (PANEL_HEIGHT + GAP) - GAP;
  const ticks = timeTicks(end);
  const markXs = new Set(
    simulation.marks.filter(({ hours }) => hours <= end).map(({ hours }) => x(hours)),
  );
  const title = escapeHtml(headline(simulation));
  const height = bottom + 52;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" height="${height}" role="img" fill="none" font-family="system-ui, sans-serif" font-size="11">`,
    `<title>${title}</title>`,
    `<style>${STYLE}</style>`,
    `<rect width="${WIDTH}" height="${height}"/>`,
    `<text class="name" x="16" y="30">${title}</text>`,
    `<path class="rule" d="${ticks.map(({ hours }) => `M${x(hours)} ${TOP}V${bottom}`).join("")}"/>`,
    ...keys.map((key, row) => panel(key, simulation, x, TOP + row * (PANEL_HEIGHT + GAP))),
    `<text x="16" y="${bottom + 18}">actions</text>`,
    `<path class="mark" d="${Array.from(markXs, (at) => `M${at} ${bottom + 10}v8`).join("")}"/>`,
    ...ticks.map(
      ({ hours, label }) =>
        `<text x="${x(hours)}" y="${bottom + 36}" text-anchor="middle">${label}</text>`,
    ),
    "</svg>\n",
  ].join("\n");
}

function panel(
  key: string,
  simulation: Simulation,
  x: (hours: number) => number,
  top: number,
): string {
  const values = simulation.series(key);
  const [low, high] = extent(values);
  const y = (value: number): string =>
    (top + PANEL_HEIGHT * (high - low < 1e-6 ? 0.5 : (high - value) / (high - low))).toFixed(1);
  // Only the extremes of each pixel column are drawn, so a long run makes no larger file.
  const byColumn = new Map<number, number[]>();
  for (const [sample, value] of values.entries()) {
    const column = x(simulation.hours[sample]!);
    const earlier = byColumn.get(column);
    byColumn.set(column, earlier ? extent([...earlier, value]) : [value]);
  }
  const points = [...byColumn].flatMap(([column, extremes]) =>
    extremes.map((value) => `${column},${y(value)}`),
  );
  const decimals = high - low < 5 ? 2 : 1;
  return [
    `<text class="name" x="16" y="${top + PANEL_HEIGHT / 2 + 4}">${escapeHtml(clip(key, 16))}</text>`,
    `<text x="${LEFT - 8}" y="${top + 8}" text-anchor="end">${fixed(high, decimals)}</text>`,
    `<text x="${LEFT - 8}" y="${top + PANEL_HEIGHT}" text-anchor="end">${fixed(low, decimals)}</text>`,
    `<path class="rule" d="M${LEFT} ${top + PANEL_HEIGHT}h${PLOT_WIDTH}"/>`,
    `<polyline class="line" points="${points.join(" ")}"/>`,
  ].join("\n");
}

function timeTicks(endHours: number): { hours: number; label: string }[] {
  const inDays = endHours > 48;
  const strides = inDays ? [1, 2, 5, 10, 30, 60, 180, 365] : [0.1, 0.25, 0.5, 1, 2, 6];
  const unit = inDays ? 24 : 1;
  const stride = strides.find((candidate) => endHours / unit / candidate <= 12) ?? 730;
  return Array.from({ length: Math.floor(endHours / unit / stride) + 1 }, (_, tick) => {
    const count = Number((tick * stride).toFixed(2));
    return { hours: count * unit, label: `${count} ${inDays ? "d" : "h"}` };
  });
}
