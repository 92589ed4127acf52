import { stripVTControlCharacters } from "node:util";
import { jsonForTerminal } from "@x/text/terminal";

/**
 * Prints a command's result: `value` under `--json`, else the text for people. Users' text in
 * that must have been through `terminalSafe`.
 */
export function print(flags: { json?: boolean }, value: unknown, forPeople: () => string): void {
  const text = flags.json ? jsonForTerminal(value) : forPeople();
  if (text !== "") process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

/** Says something that is not the result. */
export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Aligns rows into columns. Cells may be coloured; the last of a row is not padded. */
export function table(rows: readonly (readonly string[])[]): string {
  const width = (cell: string): number => stripVTControlCharacters(cell).length;
  const widths: number[] = [];
  for (const row of rows) {
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, width(cell));
  }
  const pad = (cell: string, at: number): string => cell + " ".repeat(widths[at]! - width(cell));
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** Runs long work, with a spinner whose text `work` can update if a person is watching. */
export async function withProgress<Result>(
  text: string,
  work: (update: (text: string) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => {});
  const { default: createSpinner } = await import("yocto-spinner");
  const spinner = createSpinner({ text }).start();
  try {
    return await work((newText) => {
      spinner.text = newText;
    });
  } finally {
    spinner.stop();
  }
}
