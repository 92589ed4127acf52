import type { Failure, Format } from "../format.ts";

export const junit: Format = {
  runner: "junit",
  kind: "test",
  failed: /^\s*<(?:failure|error)(?:[ >]|\/>)/,
  passed: /^\s*<\/testsuites?>/,
  // The failures may be anywhere, so the report must be whole.
  proof: /^\s*<(?:\?xml|testsuites)\b/,
  summarisesInParts: true,
  failures(lines) {
    const failures: Failure[] = [];
    let test: string | undefined;
    for (const [at, line] of lines.entries()) {
      if (/^\s*<testcase\b/.test(line)) {
        test = [attribute(line, "classname"), attribute(line, "name")].filter(Boolean).join(" > ");
      } else if (test !== undefined && this.failed!.test(line)) {
        const message =
          attribute(line, "message") ?? decode(`${line.replace(/^[^>]*>/, "")} ${lines[at + 1]}`);
        failures.push({ name: test, lines: message.split("\n") });
        test = undefined;
      }
    }
    return failures;
  },
};

/** Puts each tag on its own line, since a report is often one long line. */
export function unfoldJunit(output: string): string {
  return output.includes("<testcase")
    ? output.replace(/<(?=\/?(?:test|failure|error))/g, "\n<")
    : output;
}

function attribute(tag: string, name: string): string | undefined {
  const value = new RegExp(` ${name}="([^"]*)`).exec(tag)?.[1];
  return value && decode(value);
}

const ENTITIES: Record<string, string> = {
  lt: "<",
  gt: ">",
  amp: "&",
  quot: '"',
  apos: "'",
  "#10": "\n",
};

function decode(text: string): string {
  return text.replace(/&(lt|gt|amp|quot|apos|#10);/g, (_, name: string) => ENTITIES[name]!);
}
