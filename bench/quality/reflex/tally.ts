/** Counts how often each thing that is measured came true. */
export class Tally {
  readonly #counts = new Map<string, { hits: number; trials: number }>();

  /** `shown` names a measure whose unwanted outcomes are printed, to study them. */
  constructor(private readonly shown?: string) {}

  /** Something that should happen. */
  hope(measure: string, happened: boolean, detail: () => string): void {
    this.#add(measure, happened, !happened, detail);
  }

  /** Something that should not. */
  fear(measure: string, happened: boolean, detail: () => string): void {
    this.#add(measure, happened, happened, detail);
  }

  print(): void {
    for (const [measure, { hits, trials }] of [...this.#counts].sort(([a], [b]) =>
      a.localeCompare(b),
    )) {
      const share = `${((100 * hits) / trials).toFixed(2)}%`;
      console.log(`${measure.padEnd(66)} ${share.padStart(7)}  ${hits} of ${trials}`);
    }
  }

  #add(measure: string, happened: boolean, unwanted: boolean, detail: () => string): void {
    const count = this.#counts.get(measure) ?? { hits: 0, trials: 0 };
    this.#counts.set(measure, { hits: count.hits + Number(happened), trials: count.trials + 1 });
    if (unwanted && this.shown && new RegExp(this.shown).test(measure))
      console.log(`--- ${measure}\n${detail()}`);
  }
}
