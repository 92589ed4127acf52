import {
  formatWhy,
  type JournalEntry,
  type Language,
  PromptRenderer,
  translate,
} from "@x/homeostasis";
import { note, print, table } from "@x/server-kit/cli";
import { plural, safeLine, terminalSafe } from "@x/text";
import type { Flags } from "../flags.ts";
import { historyReply } from "../replies.ts";
import { withEngine } from "../states.ts";

interface ShowFlags extends Flags {
  raw?: boolean;
  partner?: string;
  language: Language;
  jitter?: number;
}

export function show(flags: ShowFlags): void {
  const snapshot = withEngine(flags, (engine) => engine.snapshot());
  const { profile, hormones, baselines, bond, fatigue, bias } = snapshot;
  const states = Object.fromEntries(
    Object.entries(snapshot.states).map(([name, value]) => [
      translate(profile, flags.language, name),
      value,
    ]),
  );
  print(
    { json: flags.json || flags.raw },
    { hormones, baselines, states, bond, fatigue, bias },
    () => new PromptRenderer(flags).render(snapshot),
  );
}

export function why(flags: Flags): void {
  const explanation = withEngine(flags, (engine) => engine.explain());
  print(flags, explanation, () => formatWhy(explanation));
}

export function history(flags: Flags & { days: number; limit: number }): void {
  const found = withEngine(flags, (engine) => engine.history(flags));
  print(flags, historyReply(found), () => {
    for (const text of found.notes) note(`note: ${terminalSafe(text)}`);
    const period = `in the last ${plural(flags.days, "day")}`;
    if (found.count === 0) return `Nothing was journalled ${period}.`;
    const shown =
      found.recent.length < found.count ? `; these are the last ${found.recent.length}` : "";
    const summary = `${plural(found.occurrences, "event")} in ${plural(found.count, "row")} ${period}${shown}.`;
    // Swedish writes times as ISO does.
    const time = new Intl.DateTimeFormat("sv", {
      dateStyle: "short",
      timeStyle: "short",
      timeZone: flags.timezone,
    });
    return `${table(found.recent.map((entry) => [time.format(entry.at), ...cellsOf(entry)]))}\n\n${summary}`;
  });
}

function cellsOf({ kind, count, severity, context }: JournalEntry): string[] {
  const plain = (text: string): string => safeLine(text, 80);
  const weight = severity === null ? "" : `${severity < 0 ? "" : "+"}${severity.toFixed(1)}`;
  return [plain(kind) + (count > 1 ? ` ×${count}` : ""), weight, plain(context)];
}
