import { blocks, type Format, lastOfEach } from "../format.ts";

const FAILED = /^\[ {2}FAILED {2}\] ([^\s,]+\.[^\s,]+)/;

/** Its programs have any name, so only the output tells. */
export const googletest: Format = {
  runner: "googletest",
  kind: "test",
  failed: /^ *(?<count>\d+) FAILED TESTS?$|^\[ {2}FAILED {2}\] \d+ tests?, listed/,
  passed: /^\[ {2}PASSED {2}\] (?<count>[1-9]\d*) tests?\./,
  summarisesInParts: true,
  failures(lines) {
    const said = new Map(
      blocks(lines, /^\[ RUN {6}\] (\S+)/, /^\[/).map(({ name, lines }) => [name, lines]),
    );
    return lastOfEach(blocks(lines, FAILED, /^/)).map(({ name }) => ({
      name,
      lines: said.get(name) ?? [],
    }));
  },
};
