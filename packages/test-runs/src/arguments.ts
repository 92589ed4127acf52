import type { Format } from "./format.ts";
import { joinPath } from "./paths.ts";
import type { Scope } from "./run.ts";

/** These change what a run prints, how fast it goes or how soon it gives up, but not what passes. */
const DISPLAY_FLAG =
  /^(?:-[vqsxB]{1,5}|-r[aAfEsxXpP]{1,3}|-[jn]\d+|-(?:json|failfast|cover|ntp)|--(?:verbose|quiet|silent|bail|no-?capture|no-header|no-summary|(?:no-)?colou?rs?|pretty|run|(?:no-)?fail-?fast|no-?input|keepdb|offline|batch-mode|output-on-failure|disable-warnings|force|continue|no-cache|no-daemon|runInBand|passWithNoTests|(?:no-)?coverage|watch(?:All)?=false|--)?)(?:=.*)?$/;
const DISPLAY_FLAG_WITH_VALUE =
  /^(?:-(?:count|timeout|j|o)|--(?:tb|(?:test-)?reporter|verbosity|parallel|max-diagnostics|output-logs|maxfail|durations|workers|timeout|output-format|log-level))$/;
const COMMON_VALUE_FLAG = /^(?:-c|--config)$/;
const DISPLAY_SETTING =
  /^(?:CI|NO_COLOR|FORCE_COLOR|TERM|RUST_BACKTRACE|PYTHONUNBUFFERED|GOCACHE)=/;

export interface Arguments extends Omit<Scope, "tool"> {
  /** Those that tell one run from another, as typed. */
  words: string[];
}

type Flags = Pick<Format, "nameFlag" | "filterFlag" | "valueFlag" | "target">;

/** The variables that may change a result. */
export function settingsThatCount(settings: string[]): string[] {
  return settings.filter((setting) => !DISPLAY_SETTING.test(setting));
}

/** Sorts a tool's arguments by what they do. Targets start from `base`. */
export function readArguments(typed: string[], flags: Flags, base = "."): Arguments {
  const read: Arguments = { words: [], targets: [], filters: [], options: [] };
  const targets: string[] = [];
  for (let at = 0; at < typed.length; at++) {
    const word = typed[at]!;
    if (!word.startsWith("-")) {
      read.words.push(word);
      targets.push(word);
      continue;
    }
    const [flag = "", joined] = word.split(/=(.*)/s);
    const isOwn = [flags.nameFlag, flags.filterFlag, flags.valueFlag, COMMON_VALUE_FLAG].some(
      (pattern) => pattern?.test(flag),
    );
    const next = typed[at + 1] ?? "-";
    // `-v 2` and `-n auto` take a value where one follows.
    const hasLevel = /^-[vn]$/.test(flag) && /^(?:\d+|auto)$/.test(next);
    const isDisplay = !isOwn && (hasLevel || DISPLAY_FLAG_WITH_VALUE.test(flag));
    const value =
      joined ?? ((isOwn || isDisplay) && !next.startsWith("-") ? typed[++at] : undefined);
    if (isDisplay || (!isOwn && DISPLAY_FLAG.test(word))) continue;
    const whole = value === undefined ? [flag] : [flag, value];
    read.words.push(...(joined !== undefined && !isOwn ? [word] : whole));
    // What is left after fixing fails without it too.
    if (/^--(?:fix|write)$/.test(flag)) continue;
    if (flags.nameFlag?.test(flag)) read.filters.push(`named ${value}`);
    else (flags.filterFlag?.test(flag) ? read.filters : read.options).push(whole.join(" "));
  }
  read.targets = (targets.length > 0 ? targets : [""]).map((word) =>
    joinPath(base, flags.target?.(word) ?? word),
  );
  return read;
}
