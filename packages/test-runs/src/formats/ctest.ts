import { blocks, type Format, withListed, without } from "../format.ts";

export const ctest: Format = {
  runner: "ctest",
  kind: "test",
  command: /^ctest/,
  nameFlag: /^(?:-R|--tests-regex)$/,
  filterFlag: /^-[EL]$/,
  valueFlag: /^--(?:test-dir|preset)$/,
  failed: /^\d+% tests passed, (?<count>[1-9]\d*) tests? failed|^Errors while running CTest/,
  passed: /^100% tests passed(?:, 0 tests failed)? out of (?<count>[1-9]\d*)/,
  failures(lines) {
    const heading = /^ *\d+\/\d+ Test +#\d+: (.+?) \.* *\*\*\*(?!Skipped|Not Run \(Disabled)/;
    const end = /^ +Start +\d+: |^ *\d+\/\d+ Test |^\d+% tests passed/;
    // What a test prints is often GoogleTest's report, with its frame around the message.
    const told = without(/^(?:\[|Running main|Note: )/, blocks(lines, heading, end));
    return withListed(told, lines, /^\t +\d+ - (.+) \((?!Skipped|Disabled)[A-Z][\w ]+\)/);
  },
};
