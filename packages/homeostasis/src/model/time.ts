import { InputError } from "@x/store/errors";

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
/** The year 2200. A later time is a mistake, such as milliseconds given for seconds. */
export const LATEST_MS = 7_258_118_400_000;

/** No zone changes its offset twice within this span. */
const SPAN_MS = 4 * DAY_MS;

/** Whether `hour` is in `[from, to)`, which wraps past midnight when `from >= to`. */
export function inWindow(hour: number, from: number, to: number): boolean {
  return from < to ? hour >= from && hour < to : hour >= from || hour < to;
}

/** Local time in one IANA zone, or in the machine's. */
export class Zone {
  readonly name: string | undefined;
  readonly #lookUp: (at: number) => number;
  /** The offsets at the multiples of `SPAN_MS`. Asking `Intl` costs more than an hour of model. */
  readonly #edges = new Map<number, number>();

  constructor(timeZone?: string) {
    this.name = timeZone;
    this.#lookUp = offsetFinder(timeZone);
  }

  /** What to add to an instant to get the local wall clock. */
  offsetMs(at: number): number {
    const span = Math.floor(at / SPAN_MS);
    const before = this.#edge(span);
    return before === this.#edge(span + 1) ? before : this.#lookUp(at);
  }

  hour(at: number): number {
    return hourOfDay(at + this.offsetMs(at));
  }

  /** `2026-01-05T09:20:00`, with microseconds when there are any, as journals hold it. */
  wallClock(at: number): string {
    const iso = new Date(at + this.offsetMs(at)).toISOString();
    return iso.endsWith(".000Z") ? iso.slice(0, -5) : `${iso.slice(0, -1)}000`;
  }

  /**
   * The instant of an ISO time, with or without an offset; NaN if it is none. A wall clock that
   * comes twice as daylight saving ends is its first occurrence that is not before `notBefore`.
   */
  instant(iso: string, notBefore = Number.NEGATIVE_INFINITY): number {
    const parts =
      /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/.exec(iso);
    if (!parts) return Number.NaN;
    const [, date, time = "00:00", offset] = parts;
    // `Date.parse` rolls 30 February over into March.
    const day = Number(date!.slice(8));
    if (day > 28 && new Date(`${date}T00:00Z`).getUTCDate() !== day) return Number.NaN;
    const wall = Date.parse(`${date}T${time}${offset ?? "Z"}`);
    if (offset || Number.isNaN(wall)) return wall;
    const first = wall - this.offsetMs(wall - DAY_MS);
    const second = wall - this.offsetMs(wall + DAY_MS);
    if (first === second || second + this.offsetMs(second) !== wall) return first;
    return first + this.offsetMs(first) === wall && first >= notBefore ? first : second;
  }

  #edge(span: number): number {
    let offset = this.#edges.get(span);
    if (offset === undefined) {
      offset = this.#lookUp(span * SPAN_MS);
      this.#edges.set(span, offset);
    }
    return offset;
  }
}

export function hourOfDay(wallClockMs: number): number {
  return ((Math.floor(wallClockMs / HOUR_MS) % 24) + 24) % 24;
}

function offsetFinder(timeZone: string | undefined): (at: number) => number {
  // Loading `Intl` would slow every hook, so the common cases avoid it.
  if (timeZone === undefined) return (at) => new Date(at).getTimezoneOffset() * -60_000;
  if (timeZone === "UTC") return () => 0;
  let format: Intl.DateTimeFormat;
  try {
    format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    throw new InputError(
      "unknown_time_zone",
      `Unknown time zone ${JSON.stringify(timeZone)}. Use an IANA name, such as Europe/Berlin.`,
    );
  }
  return (at) => {
    const [, sign, hours = 0, minutes = 0] = /GMT(?:([+-])(\d\d):(\d\d))?/.exec(format.format(at))!;
    return (sign === "-" ? -60_000 : 60_000) * (Number(hours) * 60 + Number(minutes));
  };
}
