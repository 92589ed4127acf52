import { blocks, type Format, withListed, without } from "../format.ts";

export const cargoTest: Format = {
  runner: "cargo test",
  kind: "test",
  command: /^cargo(?: \+\S+)? t(?:est)?(?!.* --no-run)/,
  filterFlag: /^(?:-p|--(?:package|test|bin|skip|exclude))$/,
  valueFlag: /^--(?:features|manifest-path|target)$/,
  includes: ["cargo build"],
  failed:
    /^test result: FAILED\. \d+ passed; (?<count>\d+) failed|^error: (?:(?:doc)?test failed|\d+ targets? failed)/,
  // The last summary, and all that `tail` may leave, is that of the doc tests: often of none.
  passed:
    /^test result: ok\. (?:(?<count>[1-9]\d*)|0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered)/,
  summarisesInParts: true,
  failures(lines) {
    const end = /^(?:note: |failures:|stack backtrace:)/;
    const told = without(/^thread '.*:\d+:\d+:$/, blocks(lines, /^---- (.+) stdout ----$/, end));
    return withListed(told, lines, /^test (.+) \.\.\. FAILED$/);
  },
};
