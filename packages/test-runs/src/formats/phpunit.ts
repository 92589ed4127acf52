import { blocks, type Format } from "../format.ts";

export const phpunit: Format = {
  runner: "phpunit",
  kind: "test",
  command: /^(?:phpunit|paratest|pest|artisan test)/,
  nameFlag: /^--filter$/,
  filterFlag: /^--(?:group|testsuite|exclude-group)$/,
  failed:
    /^Tests: \d+, Assertions: \d+(?=, (?:Errors|Failures))(?:, Errors: (?<more>\d+))?(?:, Failures: (?<count>\d+))?|^(?:FAILURES|ERRORS)!$/,
  passed: /^OK \((?<count>[1-9]\d*) tests?, |^OK, but /,
  failures(lines) {
    // Warnings and skipped tests are numbered in the same way, under headings of their own.
    let isWanted = true;
    const wanted = lines.filter((line) => {
      if (/^There w(?:as|ere) \d+ /.test(line)) isWanted = /\d (?:failure|error)/.test(line);
      return isWanted;
    });
    return blocks(wanted, /^\d+\) ([\w\\]+::.+)/, /^\S+:\d+$|^(?:FAILURES!|ERRORS!|--$)/);
  },
};
