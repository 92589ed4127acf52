/** The longest step, in units of the system's fastest time constant. It keeps the series short. */
export const STEP_IN_TIME_CONSTANTS = 2;

/** 2^31 / 31! is 3e-25, so the series has long converged by here. */
const MAX_DEGREE = 31;

/**
 * Solves z' = A z + b over one step as a Taylor series, to the precision of a double. A sum of
 * exponentials would be shorter, but breaks down whenever two rates coincide.
 *
 * One instance is refilled for every step, so that a step allocates nothing. Time within a step is
 * a fraction from 0 to 1.
 */
export class LinearSystem {
  /** The diagonal of A. */
  readonly diagonal: Float64Array;
  /** b */
  readonly constant: Float64Array;
  /** 1, or 0 for a row that is held still whatever its equation says. */
  readonly canMove: Float64Array;
  /** The rest of A: z[rows[t]]' gains rates[t] × z[columns[t]]. */
  readonly #rows: Int32Array;
  readonly #columns: Int32Array;
  readonly #rates: Float64Array;
  #terms = 0;
  #size = 0;
  #degree = 0;
  /** The coefficient of fraction^n in row r is at n × size + r. */
  readonly #series: Float64Array;
  /** The most that each row can move within the step. */
  readonly #largestChange: Float64Array;
  readonly #guard = new Float64Array(MAX_DEGREE + 1);

  constructor(maxSize: number, maxTerms: number) {
    this.diagonal = new Float64Array(maxSize);
    this.constant = new Float64Array(maxSize);
    this.canMove = new Float64Array(maxSize);
    this.#largestChange = new Float64Array(maxSize);
    this.#series = new Float64Array(maxSize * (MAX_DEGREE + 1));
    this.#rows = new Int32Array(maxTerms);
    this.#columns = new Int32Array(maxTerms);
    this.#rates = new Float64Array(maxTerms);
  }

  reset(size: number): void {
    this.#size = size;
    this.#terms = 0;
    for (let row = 0; row < size; row++) {
      this.diagonal[row] = 0;
      this.constant[row] = 0;
      this.canMove[row] = 1;
    }
  }

  add(row: number, column: number, rate: number): void {
    this.#rows[this.#terms] = row;
    this.#columns[this.#terms] = column;
    this.#rates[this.#terms++] = rate;
  }

  /** Takes the whole right-hand side of `row` away from that of `from`. */
  subtractEquation(from: number, row: number): void {
    for (let term = this.#terms - 1; term >= 0; term--) {
      if (this.#rows[term] === row) this.add(from, this.#columns[term]!, -this.#rates[term]!);
    }
    this.add(from, row, -this.diagonal[row]!);
    this.constant[from]! -= this.constant[row]!;
  }

  /** The right-hand side of `row` at `z`. */
  rate(row: number, z: Float64Array): number {
    return this.constant[row]! + this.#product(row, z, 0);
  }

  /** The dense row of A, over its first `width` columns. */
  matrixRow(row: number, width: number): number[] {
    return Array.from({ length: width }, (_, column) => {
      const unit = new Float64Array(this.#size);
      unit[column] = 1;
      return this.#product(row, unit, 0);
    });
  }

  /** Computes the series from `z` over `hours`, until its terms are below `negligible`. */
  expand(z: Float64Array, hours: number, negligible: number): void {
    const { diagonal, constant, canMove } = this;
    const series = this.#series;
    const largestChange = this.#largestChange;
    const rows = this.#rows;
    const columns = this.#columns;
    const rates = this.#rates;
    const size = this.#size;
    const terms = this.#terms;
    for (let row = 0; row < size; row++) {
      series[row] = z[row]!;
      series[size + row] = constant[row]! + diagonal[row]! * z[row]!;
      largestChange[row] = 0;
    }
    for (let degree = 1; ; degree++) {
      const here = degree * size;
      const below = here - size;
      for (let term = 0; term < terms; term++) {
        series[here + rows[term]!]! += rates[term]! * series[below + columns[term]!]!;
      }
      const step = hours / degree;
      const isLast = degree === MAX_DEGREE;
      let total = 0;
      for (let row = 0; row < size; row++) {
        const coefficient = series[here + row]! * step * canMove[row]!;
        series[here + row] = coefficient;
        if (!isLast) series[here + size + row] = diagonal[row]! * coefficient;
        largestChange[row]! += Math.abs(coefficient);
        total += Math.abs(coefficient);
      }
      if (total <= negligible || isLast) {
        this.#degree = degree;
        return;
      }
    }
  }

  /** Whether each row is within `distance` of where its equation would leave it for good. */
  isAtRest(hours: number, distance: number): boolean {
    for (let row = 0; row < this.#size; row++) {
      if (this.#largestChange[row]! > distance * Math.abs(this.diagonal[row]!) * hours)
        return false;
    }
    return true;
  }

  evaluate(fraction: number, z: Float64Array): void {
    const series = this.#series;
    const size = this.#size;
    for (let row = 0; row < size; row++) {
      let value = 0;
      for (let at = this.#degree * size + row; at >= 0; at -= size) {
        value = value * fraction + series[at]!;
      }
      z[row] = value;
    }
  }

  /** The first fraction at which side × (z[row] − level) is negative, or `until`. */
  crossing(row: number, level: number, side: number, until: number): number {
    const margin = side * (this.#series[row]! - level);
    if (margin >= this.#largestChange[row]!) return until;
    this.#guard[0] = margin;
    for (let n = 1; n <= this.#degree; n++) {
      this.#guard[n] = side * this.#series[n * this.#size + row]!;
    }
    return firstNegative(this.#guard, this.#degree, until);
  }

  /** The same, for the right-hand side of `row`. */
  rateCrossing(row: number, level: number, side: number, until: number): number {
    for (let n = 0; n <= this.#degree; n++) {
      this.#guard[n] = side * this.#product(row, this.#series, n * this.#size);
    }
    this.#guard[0]! += side * (this.constant[row]! - level);
    return firstNegative(this.#guard, this.#degree, until);
  }

  #product(row: number, vector: Float64Array, offset: number): number {
    let sum = this.diagonal[row]! * vector[offset + row]!;
    for (let term = 0; term < this.#terms; term++) {
      if (this.#rows[term] === row)
        sum += this.#rates[term]! * vector[offset + this.#columns[term]!]!;
    }
    return sum;
  }
}

const FINEST_FRACTION = 1e-14;

/**
 * Where a polynomial that starts out positive first turns negative, or `until`.
 *
 * It can be no lower than value + slope × s − curvature × s² / 2 at a distance s ahead, so it is
 * safe to walk to that parabola's root. Unlike sampling, this cannot step over a brief dip, and
 * near a crossing it converges as fast as Newton's method.
 */
function firstNegative(polynomial: Float64Array, degree: number, until: number): number {
  // A flat line would divide by a curvature of zero. This is tiny, and still safe to multiply by.
  let curvature = 1e-100;
  for (let n = 2; n <= degree; n++) curvature += n * (n - 1) * Math.abs(polynomial[n]!);
  for (let at = 0; at < until; ) {
    let value = 0;
    let slope = 0;
    for (let n = degree; n >= 0; n--) {
      slope = slope * at + value;
      value = value * at + polynomial[n]!;
    }
    if (value <= 0) return Math.min(until, Math.max(at, FINEST_FRACTION));
    const root = Math.sqrt(slope * slope + 2 * curvature * value);
    // The same root in two forms. Each avoids subtracting two nearly equal numbers.
    const safe = slope < 0 ? (2 * value) / (root - slope) : (root + slope) / curvature;
    at += Math.max(safe, FINEST_FRACTION);
  }
  return until;
}
