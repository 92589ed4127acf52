import { blocks, type Format, findings } from "../format.ts";

export const gradleBuild: Format = {
  runner: "gradle build",
  kind: "build",
  command: /^gradlew?(?=.* (?:\S*:)?(?:assemble|compile|build|jar|classes)\w*(?: |$))/,
  filterFlag: /^(?:-x|--exclude-task)$/,
  valueFlag: /^-p$/,
  // `:app:test` is the task `test` of the project `app`.
  target: (word) =>
    word
      .replace(/:?\w*$/, "")
      .replace(/^:/, "")
      .replaceAll(":", "/"),
  failed: /^BUILD FAILED|^FAILURE: Build (?:failed|completed with)/,
  passed: /^BUILD SUCCESSFUL/,
  passesInSilence: true,
  failures: (lines) => findings(lines, /^e: (?:file:\/\/)?(?<file>\S+\.kts?):\S* (?<message>.*)/),
};

export const gradle: Format = {
  ...gradleBuild,
  runner: "gradle",
  kind: "test",
  command:
    /^gradlew?(?=.* (?:\S*:)?(?:test\w*|\w+Test|check|build)(?: |$))(?!.* (?:-x|--exclude-task) test\b)/,
  nameFlag: /^--tests$/,
  includes: ["gradle build"],
  failed: /^\d+ tests? completed, (?<count>\d+) failed/,
  failures: (lines) => blocks(lines, /^([^\s>].* > .+) FAILED$/, /^\S|^ +at /),
};
