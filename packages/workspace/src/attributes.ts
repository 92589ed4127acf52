import { runGit } from "./git.ts";

/** What `.gitattributes` says of a file. */
export interface Attributes {
  /** Under a filter that encrypts, so its text on disk is a secret. */
  isEncrypted?: boolean;
  /** Git changes more than its line ends on the way in. */
  isConverted?: boolean;
  /** Undefined where git goes by the content. */
  isText?: boolean;
}

/** A filter that is missed here leaks nothing either: we keep what it puts out, as git does. */
const ENCRYPTING = /crypt|cipher|secret|sops|vault|seal|strongbox|gpg|pgp|agebox|\bage\b/i;

/** Only the paths that have any attribute. */
export async function attributesOf(
  root: string,
  paths: readonly string[],
  signal?: AbortSignal,
): Promise<Map<string, Attributes>> {
  const found = new Map<string, Attributes>();
  if (paths.length === 0) return found;
  const input = paths.map((path) => `${path}\0`).join("");
  const output = await runGit(root, ["check-attr", "--all", "-z", "--stdin"], { input, signal });
  for (const [, path, name, value] of output.matchAll(/([^\0]+)\0([^\0]+)\0([^\0]*)\0/g)) {
    const attributes = found.get(path!) ?? {};
    found.set(path!, attributes);
    if (name === "diff" && /^(?:un)?set$/.test(value!)) attributes.isText = value === "set";
    if (value === "unset") continue;
    if (name === "filter") attributes.isEncrypted = ENCRYPTING.test(value!);
    if (["filter", "ident", "working-tree-encoding"].includes(name!)) attributes.isConverted = true;
  }
  return found;
}
