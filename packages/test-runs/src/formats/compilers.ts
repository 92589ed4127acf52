import { type Format, findings } from "../format.ts";

const ERROR =
  /^(?<file>[^\s:]+\.(?:[chm]|cc|[ch]pp|cxx|java|swift|zig)):[\d:]+ (?:fatal )?error: (?<message>.*)/;

/** The compilers that print `file:line: error: message`, and the tools that drive them. */
export const compilers: Format = {
  runner: "compiler",
  kind: "build",
  command:
    /^(?:cc|gcc|[gc]\+\+|clang(?:\+\+)?|javac|rustc|ninja|cmake --build|(?:swift|zig) build|mix compile)/,
  failed: new RegExp(`${ERROR.source}|^collect2: error|^ninja: build stopped`),
  passesInSilence: true,
  failures: (lines) => findings(lines, ERROR),
};
