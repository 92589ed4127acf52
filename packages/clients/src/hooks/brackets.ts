// Some clients turn every `<` and `>` in a hook's text into HTML entities, which garbles code.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Notice } from "@x/session";
import { isInside } from "./own-files.ts";
import { type Delivery, hooksOf } from "./read.ts";

const BRACKET = /[<>]/;

/** The notice's facts with no angle bracket. Code that has one is pointed to, and never altered. */
export function withoutBrackets({ text, textWithoutCode }: Notice, delivery: Delivery): string {
  // The mark before a quoted line is ours to choose.
  const remark = (words: string): string => words.replace(/^( *)>(?= |$)/gm, "$1|");
  const shorter = remark(textWithoutCode ?? text);
  const clean = [remark(text), shorter].find((words) => !BRACKET.test(words));
  if (clean !== undefined) return clean;
  const rest = shorter.split("\n").map((line) => (BRACKET.test(line) ? "[left out]" : line));
  const path = save(text, delivery);
  const where = path ? ` The whole text is in ${path}` : "";
  return `${rest.join("\n")}\nHindbrain left out lines with angle brackets, which this client garbles.${where}`;
}

/** Saves the text where the agent may read it without asking. */
function save(text: string, { client, payload, at }: Delivery): string | undefined {
  const hooks = hooksOf(client);
  const folder = hooks.escapesBrackets!.readableFolder(payload, at);
  const own = hooks.ownFolders!(at);
  if (!own.includes(folder) && !isInside(folder, own)) return undefined;
  const path = join(folder, "hindbrain", `${Date.now()}-${process.pid}-${text.length}.txt`);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, text, { mode: 0o600 });
    return path;
  } catch {
    return undefined;
  }
}
