import { redact } from "@x/secrets/redact";
import { unfoldGoEvents } from "./formats/go-test.ts";
import { unfoldJunit } from "./formats/junit.ts";

/** Of longer output we read both ends, where runners put their failures and their summary. */
const MAX_OUTPUT_LENGTH = 2_000_000;
const MAX_LINE_LENGTH = 600;

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
const COLOUR = /\x1b(?:\[[\d;?]{0,40}[A-Za-z]|\(B|\]8;[^\x07\x1b]{0,500}(?:\x07|\x1b\\))|^\ufeff/g;
/** turbo, pnpm and mise put the task before each line, and may nest. mise's own lines keep it. */
const TASK_PREFIX =
  /^(?:(?:[@\w/.-]{1,80}[: ](?:test|type-?check|check|lint|build)[\w:-]{0,30}:|\[(?:test|lint|build|check|typecheck)[\w:-]{0,30}\](?! \$ | ERROR ))(?: |$)){1,3}/;

/** Redacted lines, with no colour, no task prefixes and no empty end. */
export function linesOf(output: string): string[] {
  const half = MAX_OUTPUT_LENGTH / 2;
  const ends =
    output.length > MAX_OUTPUT_LENGTH ? `${output.slice(0, half)}\n${output.slice(-half)}` : output;
  const text = redact(unfoldGoEvents(unfoldJunit(ends.replace(COLOUR, "")))).trimEnd();
  return (text === "" ? [] : text.split(/\r\n?|\n/)).map((line) =>
    line.slice(0, MAX_LINE_LENGTH).replace(TASK_PREFIX, "").trimEnd(),
  );
}
