// A path on this machine can name its owner, a client or another project.
import { escapeRegExp } from "@x/text";

/** Top folders of common systems. `/api/users` is as likely a route, and is left alone. */
const TOP_FOLDERS =
  "home Users root tmp private var etc usr opt srv mnt media run nix Volumes Library workspaces?";
const IN_NAME = String.raw`[^\s\\/"'\`<>|:;,()[\]{}]`;
const STARTS = String.raw`(?:file://|(?<![\w.~…/\\-]))`;

export const isAbsolute = (path: string): boolean => /^(?:[A-Za-z]:)?[\\/]/.test(path);

export const lastName = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? "";

/** Takes local paths out of texts, and counts them. */
export class LocalPaths {
  count = 0;
  /** By the path of each file outside the workspace, what is shown of it. */
  readonly #outside = new Map<string, string>();
  readonly #workspace: RegExp | undefined;
  readonly #home: RegExp | undefined;
  readonly #outsideFile: RegExp | undefined;
  readonly #anyPath: RegExp;

  constructor(workspaces: string[], home: string | undefined, outsideFiles: string[]) {
    const namesakes = new Map<string, number>();
    for (const path of new Set(outsideFiles)) {
      // Two files must not become one.
      const name = lastName(path);
      const nth = (namesakes.get(name) ?? 0) + 1;
      namesakes.set(name, nth);
      this.#outside.set(path, `…${nth > 1 ? nth : ""}/${name}`);
    }
    const homes = home ? [home] : [];
    this.#workspace = anyOf(workspaces, String.raw`([\\/](?=${IN_NAME}))?`);
    this.#home = anyOf(homes);
    this.#outsideFile = anyOf(outsideFiles);
    const ownTops = [...workspaces, ...homes, ...outsideFiles].flatMap(
      (path) => /^\/([\w.-]+)\//.exec(path)?.[1] ?? [],
    );
    const tops = [...TOP_FOLDERS.split(" "), ...new Set(ownTops.map(escapeRegExp))].join("|");
    const top = String.raw`/(?:${tops})(?=/)|/?[A-Za-z]:(?=[\\/])|\\\\${IN_NAME}+|~`;
    this.#anyPath = new RegExp(String.raw`${STARTS}(?:${top})(?:[\\/]{1,2}${IN_NAME}+)+`, "g");
  }

  /** Code keeps its own paths: only the workspace and the home folder go. */
  outOfCode(text: string): string {
    const relative = this.#replace(text, this.#workspace, (_, slash) => (slash ? "" : "."));
    return this.#replace(relative, this.#home, () => "~");
  }

  outOfProse(text: string): string {
    if (!/[\\/]/.test(text)) return text;
    const named = this.#replace(text, this.#outsideFile, (path) => this.#shown(path));
    const relative = this.#replace(named, this.#workspace, (_, slash) => (slash ? "" : "."));
    // The home folder's name may have a space, at which any other path is taken to end.
    const short = this.#home ? relative.replace(this.#home, "~") : relative;
    return this.#replace(short, this.#anyPath, (path) => this.#shown(path));
  }

  #shown(path: string): string {
    const isSomeonesHome = /[\\/](?:home|Users)[\\/]+[^\\/]+$/.test(path);
    return this.#outside.get(path) ?? (isSomeonesHome ? "~" : `…/${lastName(path)}`);
  }

  #replace(text: string, pattern: RegExp | undefined, by: (...found: string[]) => string): string {
    if (!pattern) return text;
    return text.replace(pattern, (...found) => {
      this.count++;
      return by(...found);
    });
  }
}

/** Finds whole paths, the longest first, with either slash. */
function anyOf(paths: string[], then = ""): RegExp | undefined {
  const sources = [...new Set(paths.map((path) => path.replace(/[\\/]+$/, "")))]
    .filter((path) => path.length > 2)
    .sort((a, b) => b.length - a.length)
    .map((path) => path.split(/[\\/]/).map(escapeRegExp).join(String.raw`[\\/]{1,2}`));
  if (sources.length === 0) return undefined;
  return new RegExp(String.raw`${STARTS}(?:${sources.join("|")})(?![\w-]|\.\w)${then}`, "g");
}
