import { blocks, type Format, withListed } from "../format.ts";

export const playwright: Format = {
  runner: "playwright",
  kind: "test",
  command: /^playwright test/,
  nameFlag: /^(?:-g|--grep)$/,
  filterFlag: /^--(?:project|grep-invert|shard)$/,
  failed: /^ {2}(?<count>[1-9]\d*) (?:failed|interrupted)$/,
  passed: /^ {2}(?<count>[1-9]\d*) passed \([\d.]+\w+\)$/,
  // The failures are counted above the passes, after an empty line.
  proof: /^$|^Running \d+ test/,
  summarisesInParts: true,
  failures(lines) {
    const titles = lines.map((line) => line.replace(/:\d+:\d+ › /, " › ").replace(/ ─+$/, ""));
    const told = blocks(titles, /^ {2}\d+\) (.+ › .+)/, /^ +(?:at |>? ?\d+ \|)|^ {2}\d+ failed/);
    return withListed(told, titles, /^ {4}((?:\[.+\] › )?\S+\.[cm]?[jt]sx? › .+)/);
  },
};
