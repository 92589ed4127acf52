import { blocks, type Format } from "../format.ts";

export const mocha: Format = {
  runner: "mocha",
  kind: "test",
  command: /^(?:mocha|vscode-test)/,
  nameFlag: /^(?:-[gf]|--f?grep)$/,
  valueFlag: /^(?:-r|--require|--ui)$/,
  failed: /^ *(?<count>[1-9]\d*) failing$/,
  passed: /^ *(?<count>[1-9]\d*) passing \(/,
  summarisesInParts: true,
  failures(lines) {
    const summary = lines.findIndex((line) => this.failed!.test(line));
    if (summary < 0) return [];
    // A title runs over several lines, one for each suite, and ends in a colon.
    return blocks(lines.slice(summary), /^ {2}\d+\) (.+)/, /^\s+at /).map(({ name, lines }) => {
      const all = [name, ...lines];
      const titleLength = all.findIndex((line) => line.endsWith(":")) + 1 || 1;
      const title = all.slice(0, titleLength).map((line) => line.trim());
      return { name: title.join(" > ").replace(/:$/, ""), lines: all.slice(titleLength) };
    });
  },
};
