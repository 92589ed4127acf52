import { blocks, type Format, findings } from "../format.ts";

export const mavenBuild: Format = {
  runner: "maven build",
  kind: "build",
  command: /^mvn[wd]?(?=.* (?:(?:test-)?compile|package|install|verify)(?: |$))/,
  filterFlag: /^(?:-pl|--projects)$/,
  valueFlag: /^-[fPsT]$/,
  failed:
    /^\[INFO\] BUILD FAILURE|^\[ERROR\] (?:Failed to execute goal|\[Help 1\]|COMPILATION ERROR)/,
  // A failure is told after the time, which is all that a short `tail` leaves.
  passed: /^\[INFO\] (?:BUILD SUCCESS|Total time)/,
  summarisesInParts: true,
  passesInSilence: true,
  failures: (lines) =>
    // Each error is printed twice.
    findings([...new Set(lines)], /^\[ERROR\] (?<file>\S+\.\w+):\[\d+,\d+\] (?<message>.*)/),
};

export const maven: Format = {
  ...mavenBuild,
  runner: "maven",
  kind: "test",
  command:
    /^mvn[wd]?(?=.* (?:test|package|install|verify)(?: |$))(?!.* -D(?:skipTests|maven\.test\.skip))/,
  nameFlag: /^-Dtest$/,
  // Goals are no paths, and every goal here runs the tests.
  target: () => "",
  includes: ["maven build"],
  // Each class has a count too, followed by its time.
  failed:
    /^(?:\[ERROR\] )?Tests run: \d+, (?=.*(?:Failures|Errors): [1-9])Failures: (?<count>\d+), Errors: (?<more>\d+), Skipped: \d+$/,
  failures(lines) {
    const end = /^\[|^\tat /;
    const told = blocks(lines, /^\[ERROR\] (?!Tests run)(\S+) +(?:-- )?Time elapsed.*<<< /, end);
    const listed = findings(lines, /^\[ERROR\] {3}(?<file>[\w$]+\.[^\s:]+)\S* (?<message>.*)/);
    return listed.length > 0 ? listed : told;
  },
};
