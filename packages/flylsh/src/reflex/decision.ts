// A decision is a table over named signals, so that its thresholds can be read in one place.

type Test = (value: number) => boolean;

/** Holds when every signal that it names has that value, or passes that test. */
type Row<Signals> = { [Name in keyof Signals]?: Signals[Name] extends boolean ? boolean : Test };

/** Alternatives, by what each means. */
type Step<Signals> = Record<string, Row<Signals>>;

export const atLeast =
  (least: number): Test =>
  (value) =>
    value >= least;

export const atMost =
  (most: number): Test =>
  (value) =>
    value <= most;

export const between =
  (least: number, most: number): Test =>
  (value) =>
    value >= least && value <= most;

/** Says yes when, in each of the steps, at least one row holds. */
export function decision<Signals>(...steps: Step<Signals>[]): (signals: Signals) => boolean {
  const table = steps.map((step) =>
    Object.values(step).map((row) => Object.entries(row) as [keyof Signals, Test | boolean][]),
  );
  return (signals) =>
    table.every((rows) =>
      rows.some((row) =>
        row.every(([name, wanted]) =>
          typeof wanted === "boolean" ? signals[name] === wanted : wanted(signals[name] as number),
        ),
      ),
    );
}
