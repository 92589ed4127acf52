import { createHash } from "node:crypto";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { oneLine } from "@x/text";
import manifest from "../../../package.json" with { type: "json" };
import { messageOf, type Remark, type Result, remarksOf, skippedLines } from "./result.ts";

const DISMISSING =
  "If it is wrong, run calyx-mcp dismiss with its id, then calyx-mcp share, and merge that first.";
const RULES = {
  alarm: {
    id: "regression",
    name: "FixedBugIsBack",
    shortDescription: { text: "Code that failed or was fixed before is back." },
    fullDescription: {
      text: "This code matches a bug that the project has fixed before, or takes that fix out.",
    },
    help: { text: `Keep the fix that the message shows, and run its test. ${DISMISSING}` },
    defaultConfiguration: { level: "error" },
  },
  caution: {
    id: "caution",
    name: "EarlierChangeRemoved",
    shortDescription: { text: "An edit removes lines of an earlier change." },
    fullDescription: {
      text: "A small earlier commit wrote these lines. Nothing says that a bug is back, but what they did may be lost.",
    },
    help: { text: `If that behaviour should stay, run the test that is named. ${DISMISSING}` },
    defaultConfiguration: { level: "note" },
  },
};

/** A SARIF 2.1.0 log, with all that GitHub's code scanning requires. */
export function sarifOf(result: Result): object {
  const seen = new Map<string, number>();
  const results = remarksOf(result).map((remark) => {
    const { id, defaultConfiguration } = RULES[remark.kind];
    const hash = hashOf(remark);
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    const artifactLocation = { uri: uriOf(remark.path) };
    return {
      ruleId: id,
      level: defaultConfiguration.level,
      message: { text: plainText(messageOf(remark)) },
      locations: [{ physicalLocation: { artifactLocation, region: regionOf(remark) } }],
      partialFingerprints: { primaryLocationLineHash: `${hash}:${seen.get(hash)}` },
      properties: remark.properties,
    };
  });
  const notifications = (level: string, texts: string[]) =>
    texts.map((text) => ({ level, message: { text: plainText(text) } }));
  const invocation = {
    executionSuccessful: result.errors.length === 0,
    toolExecutionNotifications: [
      ...notifications("error", result.errors),
      ...notifications("warning", result.warnings),
      ...notifications("note", skippedLines(result)),
    ],
  };
  const driver = { name: "calyx-mcp", version: manifest.version, rules: Object.values(RULES) };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, invocations: [invocation], columnKind: "utf16CodeUnits", results }],
  };
}

/** The same while the line only moves or is indented, so that its alert is not opened again. */
function hashOf({ id, path, text = "" }: Remark): string {
  const hash = createHash("sha256").update([id, path, oneLine(text)].join("\0"));
  return hash.digest("hex").slice(0, 16);
}

function regionOf({ line, text }: Remark): object {
  if (!text?.trim()) return { startLine: line, startColumn: 1, endLine: line, endColumn: 1 };
  const [startColumn, endColumn] = [text.search(/\S/) + 1, text.trimEnd().length + 1];
  return { startLine: line, startColumn, endLine: line, endColumn };
}

/** In a SARIF message, `[a](b)` is a link and `{0}` is a placeholder. */
function plainText(text: string): string {
  return text.replaceAll("](", "] (").replace(/[{}]/g, "$&$&");
}

function uriOf(file: string): string {
  if (isAbsolute(file)) return pathToFileURL(file).href;
  return file.split(/[\\/]/).map(encodeURIComponent).join("/");
}
