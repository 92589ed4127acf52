// What one check has found. Each format is a view of this.
import type { LikelyTest } from "@x/flylsh/history";
import type { Alarm, Caution } from "@x/flylsh/node";
import { SHARED_FILE } from "@x/flylsh/node";
import { plural, safeLine } from "@x/text";
import type { Flags } from "../../settings.ts";
import { describeTest, headline } from "../display.ts";

export interface CheckFlags extends Flags {
  staged?: boolean;
  diff?: string;
  language?: string;
  format?: "text" | "json" | "sarif" | "github";
  sarif?: string;
  learn: boolean;
  budget?: number;
  /** A commit is waiting for the answer. */
  isHook?: boolean;
}

/** Where a finding is, for a service that has the whole repository. */
interface Spot {
  /** From the repository's root. */
  path: string;
  /** The line's text, where the whole file was read. */
  text?: string | undefined;
}

export interface Result {
  files: number;
  /** `file` is as the user named it. */
  alarms: { alarm: Alarm & { file: string }; spot: Spot }[];
  /** Only of a change. */
  cautions?: { caution: Caution; spot: Spot }[];
  likelyTests?: LikelyTest[];
  against: {
    /** Lessons and open failures. */
    lessons: number;
    /** How many of them came from the committed file. */
    shared: number;
    /** The commit that the history was learned up to. */
    history?: string | undefined;
    /** The commit whose committed file was used. */
    base?: string | undefined;
  };
  skipped: { file: string; reason: string }[];
  /** Named files that could not be read. */
  errors: string[];
  /** Why the check saw less than it might have. */
  warnings: string[];
}

/** Alarms and cautions alike, as code-review services take them. Plain text throughout. */
export interface Remark extends Spot {
  kind: "alarm" | "caution";
  /** The lesson or the commit. */
  id: string;
  line: number;
  title: string;
  reason: string;
  fix?: string | undefined;
  test?: string | undefined;
  properties: object;
}

export function remarksOf({ alarms, cautions = [] }: Result): Remark[] {
  const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1);
  return [
    ...alarms.map(({ alarm, spot }): Remark => {
      const { lessonId, line, error, fix, isGuess, commit, test } = alarm;
      return {
        ...spot,
        kind: "alarm",
        id: lessonId,
        line,
        title: capital(headline(alarm)),
        reason: error,
        fix: isGuess ? undefined : fix,
        test: test && describeTest(test),
        properties: { lessonId, commit, test },
      };
    }),
    ...cautions.map(
      ({ caution: { commit, line, subject, test }, spot }): Remark => ({
        ...spot,
        kind: "caution",
        id: commit.slice(0, 8),
        line,
        title: "This removes lines of an earlier change",
        reason: subject,
        test: test && describeTest(test),
        properties: { commit, test },
      }),
    ),
  ];
}

export function messageOf({ kind, id, title, reason, fix, test }: Remark): string {
  return [
    reason ? `${title}: ${reason}` : title,
    fix && `The fix was:\n${fix}`,
    test && `Its test: ${test}`,
    `If this ${kind} is wrong: calyx-mcp dismiss ${id}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** What the check knew, and what it found. With no lessons, it does not call the code clear. */
export function conclusion({ files, alarms, against }: Result): string[] {
  if (files === 0) return ["No code was checked."];
  const { lessons, shared, history, base } = against;
  const file = base ? `${SHARED_FILE} at ${base.slice(0, 7)}` : SHARED_FILE;
  const knowledge = [
    `Checked against ${plural(lessons, "lesson")}`,
    shared > 0 && `, ${shared.toLocaleString("en-US")} from ${file}`,
    history && `, with the history up to ${history.slice(0, 7)}`,
  ];
  const found =
    alarms.length > 0
      ? `${plural(alarms.length, "alarm")} in ${plural(files, "file")} checked.`
      : lessons > 0 && `No known bug in ${plural(files, "file")}.`;
  return [`${knowledge.filter(Boolean).join("")}.`, ...(found ? [found] : [])];
}

/** A commit may hold hundreds of images, so the files of one reason share a line. */
export function skippedLines({ skipped }: Result): string[] {
  return [...new Set(skipped.map(({ reason }) => reason))].map((reason) => {
    const files = skipped.filter((one) => one.reason === reason).map(({ file }) => file);
    const named = files.slice(0, 5).map((file) => safeLine(file, 300));
    const more = files.length > named.length ? ` and ${files.length - named.length} more` : "";
    return `${named.join(", ")}${more}: ${reason}.`;
  });
}
