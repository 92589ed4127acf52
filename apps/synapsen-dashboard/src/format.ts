export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** As `toFixed`, with a real minus sign, and never "−0.0". */
export function figure(value: number, decimals: number): string {
  return Number(value.toFixed(decimals)).toFixed(decimals).replace("-", "−");
}

export function signed(value: number, decimals: number): string {
  const text = figure(value, decimals);
  return text.startsWith("−") ? text : `+${text}`;
}

/** "just now", "5 min ago", "3.5 h ago" or "12 days ago". */
export function age(ageMs: number): string {
  const minutes = Math.floor(ageMs / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (ageMs < 2 * DAY_MS) return `${Number((ageMs / HOUR_MS).toFixed(1))} h ago`;
  return `${Math.floor(ageMs / DAY_MS)} days ago`;
}

/** Writes times in the zone of the daily rhythm, on a 24-hour clock as a profile has them. */
export class Calendar {
  readonly timeZone: string | undefined;
  readonly #time: Intl.DateTimeFormat;
  readonly #day: Intl.DateTimeFormat;

  constructor(timeZone: string | undefined, withSeconds: boolean) {
    this.timeZone = timeZone;
    const timeStyle = withSeconds ? "medium" : "short";
    this.#time = new Intl.DateTimeFormat("en", { timeZone, timeStyle, hourCycle: "h23" });
    this.#day = new Intl.DateTimeFormat("en", { timeZone, month: "short", day: "numeric" });
  }

  time(at: number): string {
    return this.#time.format(at);
  }

  day(at: number): string {
    return this.#day.format(at);
  }

  moment(at: number): string {
    return `${this.day(at)}, ${this.time(at)}`;
  }

  /** For an axis: the date at midnight, else the time. */
  tick(at: number): string {
    return this.time(at) === "00:00" ? this.day(at) : this.time(at);
  }
}
