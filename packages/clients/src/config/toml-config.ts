import { isDeepStrictEqual } from "node:util";
import { errorMessage } from "@x/store/errors";
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import {
  type Config,
  isObject,
  type KeyPath,
  lineEndOf,
  type Originals,
  splice,
  takeOriginal,
  unusable,
  valueAt,
} from "./config.ts";

/** Edits whole `[tables]` and the keys directly in them, which is all that a server entry needs. */
export class TomlConfig implements Config {
  text = "";
  private body: AST.TOMLTopLevelTable["body"] = [];
  private value: unknown;
  private readonly originals: Originals;

  constructor(text: string, originals: Originals) {
    this.originals = originals;
    this.load(text);
  }

  get(path: KeyPath): unknown {
    return valueAt(this.value, path);
  }

  set(path: KeyPath, value: unknown): void {
    if (isObject(value)) {
      this.addTable(path, value);
      return;
    }
    const table = this.table(path.slice(0, -1));
    const key = String(path.at(-1));
    const pair = table.body.find((pair) => isKey(pair, key));
    if (pair) {
      this.load(splice(this.text, ...pair.value.range, render(value)));
    } else {
      const end = this.endOfLine(table.range[1]);
      this.load(splice(this.text, end, end, lineEndOf(this.text) + renderPair([key, value])));
    }
  }

  displace(path: KeyPath, value: unknown): void {
    const { range } = this.table(path);
    // What has a table of its own, such as `env`, stays there.
    const pairs = Object.entries(value as object).filter(
      ([key]) => this.tablesUnder([...path, key]).length === 0,
    );
    this.originals[JSON.stringify(path)] = this.text.slice(...range);
    this.load(splice(this.text, ...range, this.renderTable(path, pairs)));
  }

  hasDisplaced(path: KeyPath): boolean {
    return typeof this.originals[JSON.stringify(path)] === "string";
  }

  withdraw(path: KeyPath): void {
    const { range } = this.table(path);
    const original = takeOriginal(this.originals, path);
    if (typeof original === "string") {
      this.load(splice(this.text, ...range, original));
      return;
    }
    const tables = this.tablesUnder(path);
    this.load(tables.reduceRight((text, table) => cutBlock(text, ...table.range), this.text));
  }

  private addTable(path: KeyPath, value: object): void {
    const group = String(path[0]);
    if (this.body.some((node) => node.type === "TOMLKeyValue" && isKey(node, group))) {
      throw unusable(`"${group}" is written inline. Write each server as a [${group}.NAME] table.`);
    }
    const lineEnd = lineEndOf(this.text);
    const table = this.renderTable(path, Object.entries(value));
    takeOriginal(this.originals, path);
    // Before the last line ending, so that a file keeps having one, or none.
    const end = this.text.replace(/\r?\n$/, "").length;
    const block = this.text === "" ? table + lineEnd : lineEnd + lineEnd + table;
    this.load(splice(this.text, end, end, block));
  }

  private renderTable(path: KeyPath, pairs: [string, unknown][]): string {
    return [`[${path.join(".")}]`, ...pairs.map(renderPair)].join(lineEndOf(this.text));
  }

  private tablesUnder(path: KeyPath): AST.TOMLTable[] {
    return this.body
      .filter((node) => node.type === "TOMLTable")
      .filter(({ resolvedKey }) => isDeepStrictEqual(resolvedKey.slice(0, path.length), path));
  }

  private table(path: KeyPath): AST.TOMLTable {
    const table = this.tablesUnder(path).find(
      ({ resolvedKey }) => resolvedKey.length === path.length,
    );
    const name = path.join(".");
    if (!table) throw unusable(`"${name}" is written inline. Write it as a [${name}] table.`);
    return table;
  }

  private endOfLine(offset: number): number {
    return offset + this.text.slice(offset).search(/\r?\n|$/);
  }

  /** Every edit is parsed again, so none can leave text that the client would not read. */
  private load(text: string): void {
    try {
      const program = parseTOML(text);
      this.text = text;
      this.body = program.body[0].body;
      this.value = getStaticTOMLValue(program);
    } catch (error) {
      const place = error instanceof ParseError ? ` at line ${error.lineNumber}` : "";
      throw unusable(`Invalid TOML${place}: ${errorMessage(error)}.`);
    }
  }
}

function isKey(pair: AST.TOMLKeyValue, name: string): boolean {
  return isDeepStrictEqual(getStaticTOMLValue(pair.key), [name]);
}

/** Cuts a table and the blank line that sets it apart. */
function cutBlock(text: string, start: number, end: number): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (before === "") return after.replace(/^(?:\r?\n){1,2}/, "");
  const commentFollows = !/^(?:\r?\n|$)/.test(after);
  return (commentFollows ? before : before.replace(/(?:\r?\n){1,2}$/, "")) + after;
}

function renderPair([key, value]: [string, unknown]): string {
  return `${/^[\w-]+$/.test(key) ? key : render(key)} = ${render(value)}`;
}

function render(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(render).join(", ")}]`;
  if (isObject(value)) return `{ ${Object.entries(value).map(renderPair).join(", ")} }`;
  // JSON's escapes are all valid in TOML.
  return JSON.stringify(value);
}
