import { type Format, findings } from "../format.ts";

/** It lists the files that are not formatted, and exits with 0 all the same. */
export const gofmt: Format = {
  runner: "gofmt",
  kind: "lint",
  command: /^(?:gofmt|gofumpt|goimports)(?=.* -[ld]\b)(?!.* -w\b)/,
  failed: /^(?:diff (?:-u )?\S+ )?[\w./-]+\.go$/,
  isPlainText: true,
  passesInSilence: true,
  failures: (lines) => findings(lines, /^(?:diff (?:-u )?\S+ )?(?<file>[\w./-]+\.go)$/),
};
