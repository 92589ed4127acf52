import { isMode, LABELS, MODES, SLOTS } from "@x/harness-client";
import { InputError } from "@x/store/errors";
import type { Operation } from "./operation.ts";

/** Five times a usual file, and little enough that a reply stays under 8,000 tokens. */
export const MAX_OPERATION_LENGTH = 24_000;

const EXAMPLES = "Examples";
/** The one section that may be left out. */
const CUES = "Cues";
const BULLET = /^\s*[-*+]\s+/;
const NUMBER = /^\s*\d+[.)]\s+/;
const FENCE = /^\s*(?:```|~~~)/;

/**
 * Reads an operation from its Markdown file (the format is in `library/README.md`). Refuses a file
 * that lacks a part; whether the parts are any good is for `lintOperations` to say.
 */
export function parseOperation(id: string, markdown: string): Operation {
  const [mode, name = "", ...deeper] = id.split("/");
  if (!isMode(mode) || deeper.length > 0 || !name) {
    throw invalid(
      `An operation lives at <mode>/<name>.md, where the mode is one of ${MODES.join(", ")}.`,
    );
  }
  if (markdown.length > MAX_OPERATION_LENGTH) {
    throw invalid(`The file has more than ${MAX_OPERATION_LENGTH} characters.`);
  }

  const headings = [...SLOTS.map((slot) => `[${LABELS[mode][slot]}]`), EXAMPLES, CUES];
  const [head, bodies] = splitSections(markdown, headings);
  const [procedure, topology, payload, verification, failure, correct, examples, cues] = bodies as [
    string[],
    string[],
    string[],
    string[],
    string[],
    string[],
    string[],
    string[],
  ];
  const prose = (lines: string[]) => lines.join("\n").trim();

  return {
    id,
    mode,
    ...readHead(head),
    steps: listItems(procedure, NUMBER, `${headings[0]} is a numbered list`),
    sections: {
      topology: prose(topology.filter((line) => !FENCE.test(line))),
      payload: listItems(payload, BULLET, `${headings[2]} is a list`).join("\n"),
      verification: prose(verification),
      failure: prose(failure),
      correct: prose(correct),
    },
    examples: listItems(examples, BULLET, `${EXAMPLES} is a list`),
    cues: phrases(cues.map((line) => line.replace(BULLET, ";").trim()).join(" ")),
  };
}

function invalid(message: string): InputError {
  return new InputError("invalid_operation", message);
}

/** The lines before the first section, and those under each heading, in the order given. */
function splitSections(markdown: string, headings: string[]): [string[], string[][]] {
  const head: string[] = [];
  const bodies = new Map<string, string[]>();
  let current = head;
  let isFenced = false;

  for (const [index, rawLine] of markdown
    .normalize()
    .split(/\r\n?|\n/)
    .entries()) {
    const line = rawLine.replaceAll("\u00a0", " ").trimEnd();
    if (FENCE.test(line)) isFenced = !isFenced;
    const written = isFenced ? undefined : /^\s*##\s+(.*)/.exec(line)?.[1];
    if (written === undefined) {
      current.push(line);
      continue;
    }
    const heading = headings.find((known) => known.toLowerCase() === written.toLowerCase());
    if (!heading) {
      throw invalid(`Line ${index + 1}: "${written}" is none of ${headings.join(", ")}.`);
    }
    if (bodies.has(heading)) throw invalid(`Line ${index + 1}: ${heading} appears twice.`);
    current = [];
    bodies.set(heading, current);
  }

  if (isFenced) throw invalid("A fenced block is never closed.");
  const missing = headings.find(
    (heading) => heading !== CUES && !bodies.get(heading)?.some(Boolean),
  );
  if (missing) throw invalid(`The section "## ${missing}" is missing or empty.`);
  return [head, headings.map((heading) => bodies.get(heading) ?? [])];
}

function readHead(lines: string[]) {
  const titleAt = lines.findIndex((line) => /^\s*#\s+\S/.test(line));
  if (titleAt < 0) throw invalid('The "# Title" line is missing.');

  const items = listItems(lines.slice(titleAt + 1), BULLET, "The title is followed by a list");
  const values = new Map(
    items.map((item) => {
      const [, name = "", value = ""] = /^\**([\w ]{1,20})\**:\**(.*)/.exec(item) ?? [];
      return [name.toLowerCase(), value.trim()];
    }),
  );
  const field = (name: string) => {
    const value = values.get(name.toLowerCase());
    if (!value) throw invalid(`The item "- **${name}:** ..." is missing or empty.`);
    return value;
  };

  return {
    title: lines[titleAt]!.trim().slice(1).trim(),
    domain: field("Domain"),
    method: field("Method"),
    failure: field("Failure"),
    when: field("When"),
    notFor: field("Not for"),
    kinds: phrases(field("Kinds")),
  };
}

function phrases(text: string): string[] {
  return text
    .split(";")
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** As in Markdown, a line without a marker continues the item above it. */
function listItems(lines: string[], marker: RegExp, rule: string): string[] {
  const items: string[] = [];
  for (const line of lines.filter(Boolean)) {
    if (marker.test(line)) items.push(line.replace(marker, ""));
    else if (items.length > 0) items.push(`${items.pop()} ${line.trim()}`);
    else throw invalid(`${rule}, but "${line.slice(0, 40)}" is no item of one.`);
  }
  return items;
}
