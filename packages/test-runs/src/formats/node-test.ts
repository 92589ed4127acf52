import { blocks, type Format } from "../format.ts";

export const nodeTest: Format = {
  runner: "node:test",
  kind: "test",
  command: /^(?:node|tsx)(?: \S+){0,8}? --test/,
  nameFlag: /^--test-name-pattern$/,
  failed: /^ℹ (?:fail (?<count>[1-9]\d*)|cancelled [1-9]\d*)$|^✖ failing tests:/,
  passed: /^ℹ pass (?<count>[1-9]\d*)/,
  proof: /^ℹ fail 0/,
  failures(lines) {
    // Above the closing list, suites are marked as failing too.
    const list = lines.slice(lines.lastIndexOf("✖ failing tests:") + 1);
    return blocks(list, /^ *✖ (.+) \([\d.]+m?s\)$/, /^ *(?:at |test at |[✔▶ℹ﹣] )/);
  },
};
