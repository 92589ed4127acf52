import { blocks, type Format, findings, without } from "../format.ts";

export const dotnet: Format = {
  runner: "dotnet test",
  kind: "test",
  command: /^dotnet test/,
  filterFlag: /^--filter$/,
  includes: ["dotnet build"],
  failed:
    /^Failed! +- Failed: +(?<count>\d+)|^Test Run (?:Failed|Aborted)\.|^Test summary: .*failed: [1-9]/,
  passed:
    /^Passed! +- Failed: +0, Passed: +(?<count>[1-9]\d*)|^Test Run Successful\.|^Test summary: .*succeeded: [1-9]/,
  summarisesInParts: true,
  // Each project has its own summary, and none follows for the whole.
  hasNoLastWord: /^/,
  failures: (lines) =>
    without(
      /^ +Error Message:/,
      blocks(lines, /^ {2}Failed (.+) \[[^\]]+\]$/, /^\S|^ +(?:Stack Trace:|Passed |Skipped )/),
    ),
};

const ERROR =
  /^(?<file>\S.*?)\(\d+,\d+\): error (?<rule>(?!TS)[A-Z]+\d+): (?<message>.*?)(?: \[\S+\])?$/;

export const dotnetBuild: Format = {
  runner: "dotnet build",
  kind: "build",
  command: /^(?:dotnet build|msbuild)/,
  failed: /^Build FAILED\.|: error (?:CS|FS|MSB|NU|NETSDK)\d+: /,
  passed: /^Build succeeded/,
  // Each error is printed twice.
  failures: (lines) => findings([...new Set(lines)], ERROR),
};
