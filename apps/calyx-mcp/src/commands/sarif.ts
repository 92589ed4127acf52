import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { Alarm } from "@x/flylsh/node";
import manifest from "../../package.json" with { type: "json" };

const RULE = {
  id: "regression",
  shortDescription: { text: "Code that failed or was fixed before is back." },
};

/** A SARIF 2.1.0 log, as code-scanning services read it. */
export function sarifOf(alarms: (Alarm & { file: string })[]): object {
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "calyx-mcp", version: manifest.version, rules: [RULE] } },
        results: alarms.map(
          ({ file, line, error, fix, isGuess, isInferred, lessonId, commit, test }) => ({
            ruleId: RULE.id,
            level: "error",
            message: {
              text: plainText(
                fix && !isGuess
                  ? `${isInferred ? "A likely repair is undone" : "A fixed bug is back"}: ${error}\n\nThe fix was:\n${fix}`
                  : `This code failed before: ${error}`,
              ),
            },
            locations: [
              {
                physicalLocation: {
                  artifactLocation: { uri: uriOf(file) },
                  region: { startLine: line },
                },
              },
            ],
            properties: { lessonId, commit, test },
          }),
        ),
      },
    ],
  };
}

/** In a SARIF message, `[a](b)` is a link and `{0}` is a placeholder. */
function plainText(text: string): string {
  return text.replaceAll("](", "] (").replace(/[{}]/g, "$&$&");
}

function uriOf(file: string): string {
  if (isAbsolute(file)) return pathToFileURL(file).href;
  return file.split(/[\\/]/).map(encodeURIComponent).join("/");
}
