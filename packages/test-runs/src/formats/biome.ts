import { blocks, type Format } from "../format.ts";

export const biome: Format = {
  runner: "biome",
  kind: "lint",
  command: /^(?:biome (?:check|lint|ci|format(?!.* --write))|ultracite (?:check|lint))/,
  failed: /^ *× Some (?:errors|warnings) were emitted|^Found (?<count>[1-9]\d*) errors?\.$/,
  passed: /^Checked [1-9]\d* files? in /,
  summarisesInParts: true,
  failures: (lines) =>
    blocks(lines, /^(\S+\.\w+(?::\d+:\d+)? [\w/]+) .*━━/, /^ +(?:>? *\d+ .*│|i )|^\S/)
      .map(({ name, lines }) => ({ name: name.replace(/:\d+:\d+/, ""), lines: lines.slice(0, 1) }))
      // Warnings have another mark.
      .filter(({ lines }) => /^ *[×✖] /.test(lines[0] ?? "")),
};
