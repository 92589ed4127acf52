// Which nodes of each Lezer grammar declare a symbol. A grammar is loaded when first needed.
import type { Parser, SyntaxNode } from "@lezer/common";
import { blockScanner } from "./blocks.ts";

export interface Declaration {
  name: string;
  /**
   * A `function` is compared whole. A `type` is compared without its members, which are named
   * after it. A `scope` only lends its name to its members. A `test` goes by its title alone.
   */
  role: "function" | "type" | "scope" | "test";
}

type TextOf = (node: SyntaxNode) => string;
type Rule = (node: SyntaxNode, text: TextOf) => Declaration | undefined;

export interface Language {
  parser(): Promise<Parser>;
  /** Blanks out what the grammar would misread, and keeps every offset. */
  mask?(code: string): string;
  /** Absent where a file is one declaration anyway. */
  blocks?: RegExp;
  /** By the name of the syntax node. */
  rules: Record<string, Rule>;
}

/** A declaration that is named by its first child of one of these types. */
function named(role: Declaration["role"], ...types: string[]): Rule {
  return (node, text) => {
    for (let child = node.firstChild; child; child = child.nextSibling) {
      if (types.includes(child.name)) return { name: text(child), role };
    }
    return undefined;
  };
}

const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const ONE_LINE_STRING = /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'/;
const TEMPLATE = /`[^`\\]*(?:\\[\s\S][^`\\]*)*`/;
/** A regular expression, matched only after text that a division sign cannot follow. */
const REGEX_LITERAL =
  /(?<=[=(,:!&|?[] ?|return | {2})\/(?:\\.|\[(?:\\.|[^\]\\\n]){0,100}\]|[^/\\[\n]){1,500}\//;

const MEMBER_NAMES = ["PropertyDefinition", "PrivatePropertyDefinition", "String"];

function isFunction(node: SyntaxNode | null): boolean {
  return node?.name === "ArrowFunction" || node?.name === "FunctionExpression";
}

/** `name = value`, `const name: Type = value`, `{ name: value }` or `a.name = value`. */
const boundValue: Rule = (value, text) => {
  // `memo(() => …)` and `forwardRef(…)` make components, where `items.map(() => …)` makes data.
  const call = value.parent?.name === "ArgList" ? value.parent.parent : null;
  const isWrapped = call && /^(?:React\.)?(?:memo|forwardRef)$/.test(text(call.firstChild!));
  let target = (isWrapped ? call : value).prevSibling;
  if (target?.name === "default") return { name: "default", role: "function" };
  if (target?.name !== "Equals" && target?.name !== ":") return undefined;
  target = target.prevSibling;
  if (target?.name === "TypeAnnotation") target = target.prevSibling;
  if (!target || !/Definition$|^MemberExpression$|^String$/.test(target.name)) return undefined;
  const name = text(target).replace(/^(?:(?:module\.)?exports|this)\.|(?<=\.)prototype\./, "");
  if (isFunction(value)) return { name, role: "function" };
  return { name, role: value.name === "ClassExpression" ? "type" : "scope" };
};

const testCall: Rule = (call, text) => {
  const title = call.getChild("ArgList")?.firstChild?.nextSibling;
  if (title?.name !== "String" && title?.name !== "TemplateString") return undefined;
  const isTest = /^(?:test|it)(?:$|\.(?:only|skip|each|concurrent|skipIf|runIf|fails)\b)/;
  if (!isTest.test(text(call.firstChild!).slice(0, 30))) return undefined;
  return { name: text(title).slice(1, -1), role: "test" };
};

function orDefault(role: Declaration["role"]): Rule {
  return (node, text) => named(role, "VariableDefinition")(node, text) ?? { name: "default", role };
}

const SCRIPT_RULES: Record<string, Rule> = {
  FunctionDeclaration: orDefault("function"),
  ClassDeclaration: orDefault("type"),
  MethodDeclaration: named("function", ...MEMBER_NAMES),
  InterfaceDeclaration: named("function", "TypeDefinition"),
  TypeAliasDeclaration: named("function", "TypeDefinition"),
  EnumDeclaration: named("function", "TypeDefinition"),
  NamespaceDeclaration: named("scope", "VariableDefinition"),
  ArrowFunction: boundValue,
  FunctionExpression: boundValue,
  ClassExpression: boundValue,
  ObjectExpression: (node, text) => {
    const binding = boundValue(node, text);
    return binding && !["module.exports", "default"].includes(binding.name) ? binding : undefined;
  },
  Property: (node, text) =>
    node.getChild("ParamList") ? named("function", ...MEMBER_NAMES)(node, text) : undefined,
  CallExpression: testCall,
};

function script(dialect: string): Language {
  const parser = async (): Promise<Parser> =>
    (await import("@lezer/javascript")).parser.configure({ dialect });
  // The grammar can read the start of `<T>(…) => …` as a cast, and `async <T>` as a comparison.
  const misread =
    dialect === "ts" ? /(?<=[=:] )(?:async ?)?<[^()]{1,300}>(?=\()/g : /(?<=[=:] )async(?= ?<)/g;
  const mask = (code: string): string => code.replace(misread, (text) => " ".repeat(text.length));
  const blocks = blockScanner([SLASH_COMMENT, ONE_LINE_STRING, TEMPLATE, REGEX_LITERAL]);
  return { parser, mask, blocks, rules: SCRIPT_RULES };
}

/** "Stack" from `*Stack[T]` or `a::Stack<T>`. */
function typeName(source: string): string {
  return /(\w+)\s*$/.exec(source.split(/[<[]/)[0]!)?.[1] ?? source;
}

const PYTHON: Language = {
  parser: async () => (await import("@lezer/python")).parser,
  // A comment in the first column does not end the class around it.
  blocks: blockScanner(
    [/#.*/, /("""|''')(?:\\[\s\S]|[^\\])*?(?:\1|$)/, ONE_LINE_STRING],
    /(?!(?:else|elif|except|finally)\b)[\w@]/,
  ),
  rules: {
    FunctionDefinition: named("function", "VariableName"),
    ClassDefinition: named("type", "VariableName"),
  },
};

const GO: Language = {
  parser: async () => (await import("@lezer/go")).parser,
  blocks: blockScanner([SLASH_COMMENT, ONE_LINE_STRING, /`[^`]*`/]),
  rules: {
    FunctionDecl: named("function", "DefName"),
    TypeSpec: named("function", "DefName"),
    MethodDecl: (node, text) => {
      const receiver = node.getChild("Parameters")?.getChild("Parameter")?.lastChild;
      const name = node.getChild("FieldName");
      if (!receiver || !name) return undefined;
      return { name: `${typeName(text(receiver))}.${text(name)}`, role: "function" };
    },
  },
};

const RUST: Language = {
  parser: async () => (await import("@lezer/rust")).parser,
  // Raw strings, strings, and characters as against lifetimes.
  blocks: blockScanner([
    SLASH_COMMENT,
    /\bb?r(#*)"[\s\S]*?(?:"\1|$)/,
    /"[^"\\]*(?:\\[\s\S][^"\\]*)*"/,
    /'\\?.'/,
  ]),
  rules: {
    FunctionItem: named("function", "BoundIdentifier"),
    MacroDefinition: named("function", "Identifier"),
    StructItem: named("function", "TypeIdentifier"),
    EnumItem: named("function", "TypeIdentifier"),
    UnionItem: named("function", "TypeIdentifier"),
    TraitItem: named("type", "TypeIdentifier"),
    ModItem: named("scope", "BoundIdentifier"),
    ImplItem: (node, text) => {
      const type = (node.getChild("WhereClause") ?? node.lastChild)?.prevSibling;
      return type ? { name: typeName(text(type)), role: "scope" } : undefined;
    },
  },
};

const JAVA: Language = {
  parser: async () => (await import("@lezer/java")).parser,
  rules: {
    MethodDeclaration: named("function", "Definition"),
    ConstructorDeclaration: named("function", "Definition"),
    ClassDeclaration: named("type", "Definition"),
    InterfaceDeclaration: named("type", "Definition"),
    EnumDeclaration: named("type", "Definition"),
    RecordDeclaration: named("type", "Definition"),
  },
};

const BY_EXTENSION: [RegExp, Language][] = [
  [/\.(?:[cm]?js|jsx)$/i, script("jsx")],
  [/\.[cm]?ts$/i, script("ts")],
  [/\.tsx$/i, script("ts jsx")],
  [/\.pyi?$/i, PYTHON],
  [/\.go$/i, GO],
  [/\.rs$/i, RUST],
  [/\.java$/i, JAVA],
];

export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.find(([extension]) => extension.test(path))?.[1];
}
