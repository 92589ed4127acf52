/** As `toFixed`, but never "-0.0". */
export function fixed(value: number, decimals: number): string {
  return Number(value.toFixed(decimals)).toFixed(decimals);
}
