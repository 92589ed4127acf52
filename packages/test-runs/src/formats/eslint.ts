import { type Format, findings } from "../format.ts";

export const eslint: Format = {
  runner: "eslint",
  kind: "lint",
  command: /^(?:eslint|next lint|xo|stylelint)/,
  valueFlag: /^--(?:ext|max-warnings|rule)$/,
  failed: /^✖ \d+ problems? \((?<count>[1-9]\d*) errors?|^ESLint found too many warnings/,
  passed: /^✖ \d+ problems? \(0 errors|^✔ No ESLint warnings or errors/,
  summarisesInParts: true,
  passesInSilence: true,
  failures(lines) {
    // A file's name stands above its findings.
    let file = "";
    const placed = lines.map((line) => {
      if (/^\S/.test(line)) file = line;
      return /^ +\d+:\d+ +error /.test(line) ? `${file}\t${line}` : "";
    });
    return findings(placed, /^(?<file>.+)\t +\S+ +error +(?<message>.*?)(?: {2,}(?<rule>\S+))?$/);
  },
};
