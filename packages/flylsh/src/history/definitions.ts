// Which functions and classes is a line in? Found by first lines and indentation, in any language.
import { functionNames } from "../code/functions.ts";

export interface Definition {
  name: string;
  isFunction: boolean;
  /** Its first and last line, counted from 1. */
  from: number;
  to: number;
}

const TYPE_HEAD =
  /^\s*(?:[\w()]+ +)*?(?:class|module|struct|interface|trait|enum|type|impl(?:<.*?>)?(?: \S+ for)?) +(?:\w+::)*([A-Za-z]\w*)/;
/** A function that is assigned, and one whose parameters take more lines. */
const OTHER_HEADS =
  /([\w$]+) *[=:] *(?:async *)?(?:function\b|\(.*=> *\{\s*$)|^\s*(?:(?:public|private|protected|static|async|export|const) +)+[^=(]*?([\w$]+)(?: = |<.*>)?\([^;]*$/;
const COMMENT = /^\s*(?:\/\/|\/?\*|#)/;
const MAX_HEAD = 200;

/** What a line starts to define, if anything. */
export function definedBy(line: string): Pick<Definition, "name" | "isFunction"> | undefined {
  if (line.length > MAX_HEAD || COMMENT.test(line)) return undefined;
  const type = TYPE_HEAD.exec(line)?.[1];
  if (type) return { name: type, isFunction: false };
  const name = functionNames(line)[0] ?? OTHER_HEADS.exec(line)?.slice(1).find(Boolean);
  return name ? { name, isFunction: true } : undefined;
}

/** A file's definitions, outer ones first. */
export function definitionsIn(text: string): Definition[] {
  const found: Definition[] = [];
  const open: { indent: number; definition: Definition }[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const indent = line.search(/\S/);
    // A bracket at the head's own indentation ends its parameters, or opens its body.
    if (indent < 0 || COMMENT.test(line) || "){".includes(line[indent]!)) continue;
    while (open.length > 0 && open.at(-1)!.indent >= indent) open.pop();
    for (const { definition } of open) definition.to = index + 1;
    const head = definedBy(line);
    if (!head) continue;
    const definition = { ...head, from: index + 1, to: index + 1 };
    found.push(definition);
    open.push({ indent, definition });
  }
  return found;
}

export function around(definitions: readonly Definition[], line: number): Definition[] {
  return definitions.filter(({ from, to }) => from <= line && line <= to);
}
