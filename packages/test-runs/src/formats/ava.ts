import { blocks, type Format, without } from "../format.ts";

export const ava: Format = {
  runner: "ava",
  kind: "test",
  command: /^ava/,
  nameFlag: /^(?:-m|--match)$/,
  failed: /^ {2}(?:(?<count>\d+) tests? failed|\d+ (?:uncaught exception|unhandled rejection)s?)$/,
  passed: /^ {2}(?<count>[1-9]\d*) tests? passed$/,
  summarisesInParts: true,
  failures(lines) {
    const marked = blocks(lines, /^ {2}✘ \[fail\]: (.+)/, /^/);
    // Each failure is told again under its title, which starts its marked line.
    const titles = lines.map((line) => {
      const isTitle = marked.slice(0, 100).some(({ name }) => `  ${name} `.startsWith(`${line} `));
      return isTitle && line.trim() !== "" ? `title ${line.trim()}` : line;
    });
    const told = blocks(titles, /^title (.+)/, /^ {2}(?:› |─$)/);
    return told.length > 0 ? without(/^ +(?:\d+:|\S+:\d+$)/, told) : marked;
  },
};
