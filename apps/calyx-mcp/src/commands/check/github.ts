// A check as GitHub Actions shows it: workflow commands on stdout, and a job summary.
import { clip, markdownText, plural, safeLine, terminalSafe } from "@x/text";
import {
  conclusion,
  messageOf,
  type Remark,
  type Result,
  remarksOf,
  skippedLines,
} from "./result.ts";

/** With each cut short, this keeps a summary well under GitHub's limit of 1 MB. */
const MAX_SUMMARISED = 50;

/** Every line is a command of ours, so no remembered text can start one of its own. */
export function annotationsOf(result: Result): string {
  const plain = (name: string, texts: string[]) => texts.map((text) => command(name, {}, text));
  return [
    ...remarksOf(result).map((remark) => {
      const { kind, path: file, line, title } = remark;
      const name = kind === "alarm" ? "error" : "notice";
      return command(name, { file, line, title }, clip(messageOf(remark), 4000));
    }),
    ...plain("error", result.errors),
    ...plain("warning", result.warnings),
    ...plain("debug", skippedLines(result)),
    ...conclusion(result),
  ].join("\n");
}

function command(name: string, properties: Record<string, string | number>, text: string): string {
  const escaped = (value: string, special: RegExp) =>
    terminalSafe(value).replace(special, encodeURIComponent);
  const pairs = Object.entries({ title: "Calyx", ...properties }).map(
    ([key, value]) => `${key}=${escaped(String(value), /[%\n:,]/g)}`,
  );
  return `::${name} ${pairs.join(",")}::${escaped(text, /[%\n]/g)}`;
}

export function summaryOf(result: Result): string {
  const remarks = remarksOf(result);
  const section = (title: string, kind: Remark["kind"]): string[] => {
    const all = remarks.filter((remark) => remark.kind === kind);
    const rest = all.length - MAX_SUMMARISED;
    const more = rest > 0 ? [`And ${plural(rest, `more ${kind}`)}, in the log.`] : [];
    const shown = all.slice(0, MAX_SUMMARISED).map(describe);
    return all.length > 0 ? [`### ${title}`, ...shown, ...more] : [];
  };
  const list = (title: string, items: string[]): string[] =>
    items.length > 0 ? [`### ${title}`, items.map((item) => `- ${item}`).join("\n")] : [];
  const blocks = [
    "## Calyx",
    conclusion(result).map(markdownText).reverse().join(" "),
    ...[...result.errors, ...result.warnings].map((text) => `> **Warning:** ${code(text)}`),
    ...section("Alarms", "alarm"),
    ...section("Cautions", "caution"),
    ...list("Likely tests", result.likelyTests?.map(({ path }) => code(path)) ?? []),
    ...list("Skipped", skippedLines(result).map(code)),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function describe({ kind, id, path, line, title, reason, fix, test }: Remark): string {
  const lines = fix && clip(terminalSafe(fix), 2000);
  return [
    `**${title}** at ${code(`${path}:${line}`)}${reason ? `: ${code(reason)}` : ""}`,
    lines && `${fenceFor(lines, 3)}diff\n${lines}\n${fenceFor(lines, 3)}`,
    [test && `Its test: ${code(test)}.`, `If this ${kind} is wrong: \`calyx-mcp dismiss ${id}\``]
      .filter(Boolean)
      .join(" "),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** In a code span, GitHub makes no link of an address and no mention of a name. */
function code(text: string): string {
  const line = safeLine(text, 500);
  const padding = line.includes("`") ? " " : "";
  return [fenceFor(line, 1), line, fenceFor(line, 1)].join(padding);
}

function fenceFor(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(Math.max(least, ...runs.map((run) => run.length + 1)));
}
