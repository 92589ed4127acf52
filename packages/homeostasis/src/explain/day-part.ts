export type DayPart = "morning" | "late morning" | "afternoon" | "evening" | "night";

export function dayPart(hour: number): DayPart {
  if (hour < 6 || hour >= 21) return "night";
  if (hour < 10) return "morning";
  if (hour < 14) return "late morning";
  return hour < 17 ? "afternoon" : "evening";
}
