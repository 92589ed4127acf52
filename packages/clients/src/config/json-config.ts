import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import {
  type Config,
  type KeyPath,
  lineEndOf,
  type Originals,
  splice,
  takeOriginal,
  unusable,
  valueAt,
} from "./config.ts";
import { type Fold, fold, unfold } from "./json-folds.ts";
import { appendMember, endOf, removeMember, replaceValue } from "./json-text.ts";

export interface JsonDialect {
  comments: boolean;
  trailingCommas: boolean;
}

export class JsonConfig implements Config {
  /** The text that is edited, with placeholders for the `folds`. */
  private folded = "";
  private folds: Fold[];
  /** Missing while the file holds nothing but blanks and comments. */
  private root: Node | undefined;
  private readonly dialect: JsonDialect;
  private readonly originals: Originals;

  constructor(text: string, dialect: JsonDialect, originals: Originals) {
    this.dialect = dialect;
    this.originals = originals;
    const { folded, folds } = fold(text);
    this.folds = folds;
    this.load(folded);
  }

  get text(): string {
    return unfold(this.folded, this.folds);
  }

  get(path: KeyPath): unknown {
    const hidden = this.folds.find(({ key }) => key === path[0]);
    if (hidden) return valueAt(hidden.value, path.slice(1));
    const node = this.find(path);
    // A clone has ordinary prototypes, so it compares equal to a literal.
    return node && structuredClone(getNodeValue(node));
  }

  set(path: KeyPath, value: unknown): void {
    const node = this.find(path);
    if (node) this.load(replaceValue(this.folded, node, value));
    else this.add(path, value);
  }

  /** Adds a value that ours need beside them, unless there is one. */
  provide(path: KeyPath, value: unknown): void {
    if (this.find(path)) return;
    this.add(path, value);
    this.originals[JSON.stringify(path)] = null;
  }

  /** Takes out a value that `provide` added, and no other. */
  retract(path: KeyPath): void {
    if (this.originals[JSON.stringify(path)] === null && this.find(path)) this.withdraw(path);
  }

  displace(path: KeyPath, value: unknown): void {
    this.originals[JSON.stringify(path)] = this.textOf(this.find(path)!);
    this.set(path, value);
  }

  hasDisplaced(path: KeyPath): boolean {
    return typeof this.originals[JSON.stringify(path)] === "string";
  }

  withdraw(path: KeyPath): void {
    const node = this.find(path)!;
    const original = takeOriginal(this.originals, path);
    if (typeof original === "string") {
      this.load(splice(this.folded, node.offset, endOf(node), original));
    } else {
      this.load(removeMember(this.folded, node));
      this.tidy(path.slice(0, -1));
    }
  }

  private add(path: KeyPath, value: unknown): void {
    if (!this.root) {
      const lineEnd = lineEndOf(this.folded);
      this.originals.file = this.folded;
      this.load(`${this.folded}${/[^\r\n]$/.test(this.folded) ? lineEnd : ""}{}${lineEnd}`);
    }
    const parentPath = path.slice(0, -1);
    const key = path.at(-1)!;
    const inList = typeof key === "number";
    const parent = this.find(parentPath);
    if (!parent) {
      this.add(parentPath, inList ? [value] : { [key]: value });
      this.originals[JSON.stringify(parentPath)] = null;
    } else if (parent.type !== (inList ? "array" : "object")) {
      throw unusable(`"${parentPath.join(".")}" is not ${inList ? "a list" : "an object"}.`);
    } else {
      if (!parent.children?.length)
        this.originals[JSON.stringify(parentPath)] = this.textOf(parent);
      this.load(appendMember(this.folded, parent, inList ? undefined : key, value));
    }
    takeOriginal(this.originals, path);
  }

  /** Gives a container that is empty again its former text, or removes it if we made it. */
  private tidy(path: KeyPath): void {
    const node = this.find(path)!;
    if (node.children?.length) return;
    const original = this.originals[JSON.stringify(path)];
    const empty = node.type === "array" ? "[]" : "{}";
    // A difference is a comment that was written since, which keeps the container.
    if (original === undefined || squash(this.textOf(node)) !== squash(original ?? empty)) return;
    this.withdraw(path);
    const { file } = this.originals;
    if (path.length > 0 || typeof file !== "string") return;
    if (squash(this.folded) === `${squash(file)}{}`) this.load(file);
    delete this.originals.file;
  }

  private find(path: KeyPath): Node | undefined {
    if (this.folds.some(({ key }) => key === path[0])) {
      const { text } = this;
      this.folds = [];
      this.load(text);
    }
    let node = this.root;
    for (const key of path) {
      if (typeof key === "number") {
        node = node?.type === "array" ? node.children?.[key] : undefined;
        continue;
      }
      const members = node?.type === "object" ? node.children! : [];
      const [member, twin] = members.filter(({ children }) => children?.[0]?.value === key);
      if (twin) throw unusable(`"${key}" is there twice (${this.place(twin.offset)}).`);
      node = member?.children?.[1];
    }
    return node;
  }

  /** Every edit is parsed again, so none can leave text that the client would not read. */
  private load(text: string): void {
    const errors: ParseError[] = [];
    this.folded = text;
    this.root = parseTree(text, errors, {
      allowEmptyContent: true,
      allowTrailingComma: this.dialect.trailingCommas,
      disallowComments: !this.dialect.comments,
    });
    const [error] = errors;
    if (error)
      throw unusable(`Invalid JSON at ${this.place(error.offset)}: ${this.explain(error)}.`);
    if (this.root && this.root.type !== "object") throw unusable("It is not a JSON object.");
  }

  private explain({ error, offset }: ParseError): string {
    const code = printParseErrorCode(error);
    if (code === "InvalidCommentToken") return "this client allows no comments";
    if (
      /[}\]]/.test(this.folded.charAt(offset)) &&
      this.folded.slice(0, offset).trimEnd().endsWith(",")
    ) {
      return "a comma with nothing after it";
    }
    return code.replace(/\B[A-Z]/g, " $&").toLowerCase();
  }

  private place(offset: number): string {
    const lines = unfold(this.folded.slice(0, offset), this.folds).split("\n");
    return `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  }

  private textOf(node: Node): string {
    return this.folded.slice(node.offset, endOf(node));
  }
}

function squash(text: string): string {
  return text.replace(/\s+/g, "");
}
