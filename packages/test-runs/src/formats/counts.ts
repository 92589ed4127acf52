import type { Format } from "../format.ts";

/** A runner of the project's own, or one that we do not know, with a line of counts. */
export const counts: Format = {
  runner: "test script",
  kind: "test",
  command:
    /^(?:(?:swift|flutter|dart|zig build|bazel|sbt|lein|stack|cabal|ng|meson|hatch|forge) test|cypress run|karma start|jasmine|uvu|nose2|nosetests|behave|cucumber(?:-js)?|(?:run[_-]?)?tests?(?:\.(?:[cm]?[jt]s|rb|sh))?|run[_-]tests\.py|[\w-]+[._](?:test|spec)\.(?:[cm]?[jt]s|sh))/,
  failed:
    /^(?=.*\b\d+ (?:tests? )?passed\b).*\b(?<count>[1-9]\d*) (?:failed|exceptions?|errors?)\b|^\W*(?:Tests? )?Failed: +[1-9]\d*\W*$|^\W*[1-9]\d* tests? failed\W*$/i,
  passed:
    /^(?=.*\b0 failed\b|\W*(?:tests?|results?|summary|total)\b).*\b(?<count>[1-9]\d*) (?:tests? )?passed\b|^\W*(?:Tests? )?Failed: +0\W*$|^\W*All (?:[\w-]+ ){0,3}tests passed/i,
  isPlainText: true,
  summarisesInParts: true,
  failures: () => [],
};
