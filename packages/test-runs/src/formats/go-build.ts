import { type Format, findings } from "../format.ts";

const ERROR = /^(?:vet: )?(?<file>[^\s:]+\.go):\d+:\d+: (?<message>.*)/;

/** `./a` is one package, and `./a/...` all that are under it. */
export function goPackage(word: string): string {
  return word.endsWith("...") ? word.slice(0, -3) : `${word.replace(/[^/]*\.go$/, "") || "."}/*`;
}

export const goBuild: Format = {
  runner: "go build",
  kind: "build",
  command: /^go (?:build|test(?=.* -c(?: |$)))/,
  valueFlag: /^-(?:tags|ldflags|gcflags)$/,
  target: goPackage,
  failed: new RegExp(`${ERROR.source}|import cycle not allowed|^go: (?:updates to|cannot|errors)`),
  passesInSilence: true,
  failures: (lines) => findings(lines, ERROR),
};

export const goVet: Format = {
  ...goBuild,
  runner: "go vet",
  kind: "lint",
  command: /^go vet/,
  includes: ["go build"],
};
