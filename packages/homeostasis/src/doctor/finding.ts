export interface Finding {
  level: "error" | "warning" | "note";
  /** Where in the profile, such as `couplings[0] oxytocin→cortisol`. */
  place: string;
  message: string;
  /** What to do about it. */
  hint: string;
}

const finding =
  (level: Finding["level"]) =>
  (place: string, message: string, hint: string): Finding => ({ level, place, message, hint });

export const error = finding("error");
export const warning = finding("warning");
export const note = finding("note");

export function couplingPlace(index: number, ends: { source: string; target: string }): string {
  return `couplings[${index}] ${ends.source}→${ends.target}`;
}
