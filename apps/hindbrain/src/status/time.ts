/** Local time, as 2027-01-02 14:30. */
export function localTime(at: string): string {
  return new Date(at).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
}
