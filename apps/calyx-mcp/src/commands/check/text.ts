import type { Alarm, Caution } from "@x/flylsh/node";
import { colors, typedName } from "@x/server-kit/cli";
import { plural, safeLine } from "@x/text";
import { colouredFix, describeTest, headline } from "../display.ts";
import { conclusion, type Result } from "./result.ts";

export function findingsText({ alarms, cautions = [] }: Result): string {
  return [
    ...alarms.map(({ alarm }) => describeAlarm(alarm)),
    ...cautions.map(({ caution }) => describeCaution(caution)),
  ].join("\n");
}

export function closingText(result: Result): string {
  const { alarms, cautions = [] } = result;
  const [alarm, caution] = [alarms[0]?.alarm, cautions[0]?.caution];
  return [
    conclusion(result).join("\n"),
    alarm && ` If one is wrong: ${typedName("calyx-mcp")} dismiss ${alarm.lessonId}`,
    caution &&
      `\n${plural(cautions.length, "caution")}. To hear no more of a commit: ${typedName("calyx-mcp")} dismiss ${caution.commit.slice(0, 8)}`,
  ]
    .filter(Boolean)
    .join("");
}

function describeAlarm(alarm: Alarm & { file: string }): string {
  const { file, line, error, fix, isGuess, isShared, lessonId, commit, path, test } = alarm;
  const lesson = `${isShared ? "shared " : ""}lesson ${lessonId}`;
  const origin = [lesson, commit && `commit ${commit.slice(0, 7)}`, path].filter(Boolean);
  return [
    `${colors.bold(`${safeLine(file, 1000)}:${line}`)}: ${colors.yellow(headline(alarm))}`,
    error && `  ${safeLine(error, 400)}`,
    fix && `  ${isGuess ? "A guess at the fix" : "The fix was"}:\n${colouredFix(fix)}`,
    test && `  Its test: ${safeLine(describeTest(test), 400)}`,
    `  ${colors.dim(safeLine(origin.join(", "), 400))}\n`,
  ]
    .filter(Boolean)
    .join("\n");
}

function describeCaution({ path, line, commit, subject, test }: Caution): string {
  const place = colors.bold(`${safeLine(path, 1000)}:${line}`);
  return [
    `${place}: caution: this removes lines of an earlier change`,
    `  ${safeLine(subject, 200)}`,
    test && `  If that should stay, its test is ${safeLine(describeTest(test), 400)}`,
    `  ${colors.dim(`commit ${commit.slice(0, 8)}`)}\n`,
  ]
    .filter(Boolean)
    .join("\n");
}
