const WINDOW_MS = 60_000;

/** Allows each key so many requests in the minute that its first one starts. */
export class RateLimit {
  readonly perMinute: number;
  readonly #windows = new Map<string, { endsAtMs: number; used: number }>();

  constructor(perMinute: number) {
    this.perMinute = perMinute;
  }

  /** Counts a request. Returns 0 if it may go ahead, and else the milliseconds until one may. */
  take(key: string, nowMs: number): number {
    let window = this.#windows.get(key);
    if (!window || nowMs >= window.endsAtMs) {
      window = { endsAtMs: nowMs + WINDOW_MS, used: 0 };
      this.#windows.set(key, window);
    }
    return ++window.used > this.perMinute ? window.endsAtMs - nowMs : 0;
  }
}
