import { type Format, findingsAbove } from "../format.ts";

export const cargoBuild: Format = {
  runner: "cargo build",
  kind: "build",
  command: /^cargo(?: \+\S+)? (?:b|build|test(?=.* --no-run))/,
  filterFlag: /^(?:-p|--(?:package|bin|exclude))$/,
  valueFlag: /^--(?:features|manifest-path|target)$/,
  failed: /^error: could not compile/,
  passed: /^ +Finished .*target\(s\) in /,
  failures: (lines) =>
    findingsAbove(lines, /^(?<rule>error(?:\[E\d+\])?): (?<message>.*)/, /^ *--> (.+?):\d+/),
};

export const cargoCheck: Format = {
  ...cargoBuild,
  runner: "cargo check",
  kind: "typecheck",
  command: /^cargo(?: \+\S+)? c(?:heck)?/,
};

export const clippy: Format = {
  ...cargoBuild,
  runner: "clippy",
  kind: "lint",
  command: /^cargo(?: \+\S+)? clippy/,
  includes: ["cargo check"],
};
