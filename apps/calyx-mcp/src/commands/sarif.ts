import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { Alarm, Caution } from "@x/flylsh/node";
import manifest from "../../package.json" with { type: "json" };
import { describeTest } from "./display.ts";

const REGRESSION = {
  id: "regression",
  shortDescription: { text: "Code that failed or was fixed before is back." },
};
const CAUTION = {
  id: "caution",
  shortDescription: { text: "Lines that a small earlier change wrote are removed." },
};

/** A SARIF 2.1.0 log, as code-scanning services read it. */
export function sarifOf(alarms: (Alarm & { file: string })[], cautions: Caution[]): object {
  const rules = [REGRESSION, CAUTION];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "calyx-mcp", version: manifest.version, rules } },
        results: [...alarms.map(errorOf), ...cautions.map(noteOf)],
      },
    ],
  };
}

function errorOf(alarm: Alarm & { file: string }): object {
  const { file, line, error, fix, isGuess, isInferred, lessonId, commit, test } = alarm;
  const text =
    fix && !isGuess
      ? `${isInferred ? "A likely repair is undone" : "A fixed bug is back"}: ${error}\n\nThe fix was:\n${fix}`
      : `This code failed before: ${error}`;
  const properties = { lessonId, commit, test };
  return { ruleId: REGRESSION.id, level: "error", ...saying(text, file, line), properties };
}

function noteOf({ path, line, commit, subject, test }: Caution): object {
  const advice = test ? ` If that should stay, its test is ${describeTest(test)}.` : "";
  const text = `This removes lines from ${commit.slice(0, 8)}, "${subject}".${advice}`;
  const properties = { commit, test };
  return { ruleId: CAUTION.id, level: "note", ...saying(text, path, line), properties };
}

function saying(text: string, file: string, startLine: number): object {
  const physicalLocation = { artifactLocation: { uri: uriOf(file) }, region: { startLine } };
  return { message: { text: plainText(text) }, locations: [{ physicalLocation }] };
}

/** In a SARIF message, `[a](b)` is a link and `{0}` is a placeholder. */
function plainText(text: string): string {
  return text.replaceAll("](", "] (").replace(/[{}]/g, "$&$&");
}

function uriOf(file: string): string {
  if (isAbsolute(file)) return pathToFileURL(file).href;
  return file.split(/[\\/]/).map(encodeURIComponent).join("/");
}
