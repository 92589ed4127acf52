import { blocks, type Format, lastOfEach } from "../format.ts";

export const deno: Format = {
  runner: "deno test",
  kind: "test",
  command: /^deno test/,
  nameFlag: /^--filter$/,
  failed: /^FAILED \| \d+ passed(?: \(.*?\))? \| (?<count>\d+) failed|^error: Test failed/,
  passed: /^ok \| (?<count>[1-9]\d*) passed/,
  failures(lines) {
    const told = blocks(lines, /^(\S.*) => \S+:\d+:\d+$/, /^ +(?:at |\^$)|^ FAILURES|^FAILED \|/);
    // The closing list repeats the names alone, so the first telling is the one to keep.
    return lastOfEach(told.reverse()).reverse();
  },
};
