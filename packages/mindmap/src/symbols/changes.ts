import type { Parser, SyntaxNode } from "@lezer/common";
import { clip, oneLine } from "@x/text";
import type { CodeChange } from "../document.ts";
import { LIMITS } from "../limits.ts";
import { changedBlocks } from "./blocks.ts";
import { type Declaration, type Language, languageOf } from "./languages.ts";

interface CodeSymbol {
  role: Declaration["role"];
  /** What is compared. Overloads, and a getter with its setter, add up to one symbol. */
  source: string;
  /** A type's members, without which any two classes with no fields would pass for a rename. */
  members?: string;
}

type Symbols = Map<string, CodeSymbol>;

/** Nodes that put decorators, attributes, a name or `export` around the one declaration in them. */
const WRAPPERS = new Set([
  "DecoratedStatement",
  "AttributeItem",
  "ExportDeclaration",
  "PropertyDeclaration",
]);
/** Declarations do not nest this deep, but generated data does, and would overflow the stack. */
const MAX_DEPTH = 200;

const parsers = new Map<Language, Parser>();

/** The functions, classes, methods and tests that differ. None for a language we cannot parse. */
export async function symbolChanges(
  path: string,
  before: string,
  after: string,
): Promise<CodeChange[]> {
  const language = languageOf(path);
  if (!language || before === after) return [];
  const parser = parsers.get(language) ?? (await language.parser());
  parsers.set(language, parser);
  // Both are parsed afresh: reusing the old tree is faster, but now and then loses declarations.
  const between = (old: string, current: string): CodeChange[] =>
    differences(symbolsIn(old, parser, language), symbolsIn(current, parser, language));

  const blocks = language.blocks && changedBlocks(before, after, language.blocks);
  const changes = blocks && between(blocks.before, blocks.after);
  return changes && !mayBeDeclaredIn(blocks.shared, changes) ? changes : between(before, after);
}

/** A name that came or went may be an overload of one in code that was not parsed. */
function mayBeDeclaredIn(blocks: string[], changes: CodeChange[]): boolean {
  const names = changes
    .filter(({ kind }) => kind !== "modify" && kind !== "test")
    .flatMap(({ symbol, previousSymbol }) => [symbol, previousSymbol ?? symbol]);
  if (names.length === 0) return false;
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_$]+/gu) ?? [];
  const words = new Set(blocks.flatMap(wordsOf));
  return names.some((name) => wordsOf(name).every((word) => words.has(word)));
}

function differences(old: Symbols, current: Symbols): CodeChange[] {
  const removed = new Set([...old.keys()].filter((name) => !current.has(name)));
  const byBody = new Map([...removed].map((name) => [nameless(name, old.get(name)!), name]));
  const renamedTypes = new Map<string, string>();
  const changes: CodeChange[] = [];
  for (const [symbol, found] of current) {
    // The members of a renamed class are compared with their old selves.
    const owner = symbol.slice(0, Math.max(0, symbol.lastIndexOf(".")));
    const formerName = (renamedTypes.get(owner) ?? owner) + symbol.slice(owner.length);
    const former = old.get(formerName);
    removed.delete(formerName);
    if (former?.source === found.source) continue;
    const previousSymbol = former ? undefined : byBody.get(nameless(symbol, found));
    if (found.role === "test") {
      changes.push({ kind: "test", symbol });
    } else if (previousSymbol && removed.delete(previousSymbol)) {
      renamedTypes.set(symbol, previousSymbol);
      changes.push({ kind: "rename", symbol, previousSymbol });
    } else {
      changes.push({ kind: former ? "modify" : "add", symbol });
    }
  }
  for (const symbol of removed) changes.push({ kind: "remove", symbol });
  return changes.slice(0, LIMITS.listLength);
}

/** Equal for two symbols that differ only in their name. */
function nameless(name: string, { source, members = "" }: CodeSymbol): string {
  const ownName = name.slice(name.lastIndexOf(".") + 1).replace(/[^\p{L}\p{N}_]/gu, ".");
  const mention = new RegExp(`(?<![\\w$])${ownName}(?![\\w$])`, "gu");
  return (source + members).replace(mention, "\0");
}

function symbolsIn(code: string, parser: Parser, { rules, mask }: Language): Symbols {
  const symbols: Symbols = new Map();
  const text = (node: SyntaxNode): string => code.slice(node.from, node.to);

  /** Collects the symbols under `parent`. `cut` gets the parts that are not its own source. */
  const visit = (parent: SyntaxNode, scope: string, cut: SyntaxNode[], depth: number): void => {
    for (let node = parent.firstChild; node && depth < MAX_DEPTH; node = node.nextSibling) {
      const declaration = Object.hasOwn(rules, node.name)
        ? rules[node.name]!(node, text)
        : undefined;
      if (!declaration?.name.trim()) {
        if (node.name.endsWith("Comment")) cut.push(node);
        else visit(node, scope, cut, depth + 1);
        continue;
      }
      const { role } = declaration;
      const name = clip(
        oneLine(role === "test" ? declaration.name : scope + declaration.name),
        200,
      );
      if (role === "scope") {
        visit(node, `${name}.`, cut, depth + 1);
        continue;
      }
      const whole = wholeOf(node);
      cut.push(whole);
      const symbol = symbols.get(name) ?? { role, source: "" };
      symbols.set(name, symbol);
      if (role === "type") {
        const members: SyntaxNode[] = [];
        visit(node, `${name}.`, members, depth + 1);
        symbol.source += textOutside(code, whole, members)
          .replace(/[\s;]+/g, " ")
          .replace(/ ?([{}]) ?| $/g, "$1");
        symbol.members = members.map(text).join("");
      } else {
        symbol.source += text(whole);
      }
    }
  };
  visit(parser.parse(mask?.(code) ?? code).topNode, "", [], 0);
  return symbols;
}

/** A declaration with its decorators, and a function value with the name and type that it has. */
function wholeOf(node: SyntaxNode): SyntaxNode {
  const { parent } = node;
  if (!parent) return node;
  const bindsOne =
    parent.name === "VariableDeclaration" && parent.getChildren("Equals").length === 1;
  return bindsOne || WRAPPERS.has(parent.name) ? wholeOf(parent) : node;
}

function textOutside(code: string, whole: SyntaxNode, parts: SyntaxNode[]): string {
  let text = "";
  let from = whole.from;
  for (const part of parts) {
    text += code.slice(from, part.from);
    from = part.to;
  }
  return text + code.slice(from, whole.to);
}
