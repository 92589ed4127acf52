import { blocks, type Format, withListed } from "../format.ts";

export const rspec: Format = {
  runner: "rspec",
  kind: "test",
  command: /^rspec/,
  nameFlag: /^(?:-e|--example)$/,
  filterFlag: /^(?:-t|--tag)$/,
  failed: /^\d+ examples?, (?:(?<count>[1-9]\d*) failures?|.* occurred outside)|^Failed examples:/,
  passed: /^(?<count>[1-9]\d*) examples?, 0 failures/,
  failures(lines) {
    // Pending examples are numbered in the same way, further up.
    const start = lines.indexOf("Failures:");
    const told = start < 0 ? [] : blocks(lines.slice(start), /^ {2}\d+\) (.+)/, /^ +# |^\S/);
    return withListed(told, lines, /^rspec \S+ # (.+)/);
  },
};
