// Syntax colours as plain tokens, so that code never passes through HTML.
import bash from "highlight.js/lib/languages/bash";
import cpp from "highlight.js/lib/languages/cpp";
import css from "highlight.js/lib/languages/css";
import go from "highlight.js/lib/languages/go";
import java from "highlight.js/lib/languages/java";
import json from "highlight.js/lib/languages/json";
import python from "highlight.js/lib/languages/python";
import ruby from "highlight.js/lib/languages/ruby";
import rust from "highlight.js/lib/languages/rust";
import sql from "highlight.js/lib/languages/sql";
import typescript from "highlight.js/lib/languages/typescript";
import xml from "highlight.js/lib/languages/xml";
import yaml from "highlight.js/lib/languages/yaml";
import { createLowlight } from "lowlight";
import type { DiffLine } from "./hunks.ts";

export interface Token {
  text: string;
  className?: string;
}

/** Longer lines are generated code, on which the grammars' patterns can be very slow. */
const MAX_LINE_LENGTH = 500;

const GRAMMARS = { bash, cpp, css, go, java, json, python, ruby, rust, sql, typescript, xml, yaml };
const lowlight = createLowlight(GRAMMARS);
lowlight.registerAlias({ typescript: ["js", "jsx", "mjs", "cjs"], cpp: ["c"] });

type Tree = ReturnType<typeof lowlight.highlight>["children"];

/** Each line's tokens. The old and the new text are read apart, as each alone is valid code. */
export function tokenise(path: string, lines: DiffLine[]): Token[][] {
  const language = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  if (!lowlight.registered(language) || lines.some(({ text }) => text.length > MAX_LINE_LENGTH)) {
    return lines.map(({ text }) => [{ text }]);
  }
  const tokensOf = new Map<DiffLine, Token[]>();
  for (const otherSide of ["+", "-"]) {
    const side = lines.filter(({ sign }) => sign !== otherSide);
    const tree = lowlight.highlight(language, side.map(({ text }) => text).join("\n"));
    const rows = splitIntoLines(tree.children);
    for (const [index, line] of side.entries()) tokensOf.set(line, rows[index]!);
  }
  return lines.map((line) => tokensOf.get(line)!);
}

function splitIntoLines(tree: Tree, className?: string, rows: Token[][] = [[]]): Token[][] {
  for (const node of tree) {
    if (node.type === "element") {
      splitIntoLines(node.children, (node.properties.className as string[])[0], rows);
    } else if (node.type === "text") {
      for (const [index, text] of node.value.split("\n").entries()) {
        if (index > 0) rows.push([]);
        if (text) rows.at(-1)!.push({ text, className });
      }
    }
  }
  return rows;
}
