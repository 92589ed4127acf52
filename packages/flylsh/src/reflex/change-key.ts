import type { Dialect } from "../code/dialect.ts";
import { lex } from "../code/lexer.ts";
import { statementHashes } from "../code/statements.ts";
import { mix, widen } from "../hash.ts";
import { sharedEnds } from "./hunks.ts";

/** Equal for lessons that make the same change, whatever code stands around it. */
export function changeKey(failing: string, fixed: string, dialect: Dialect): number {
  const before = statementHashes(lex(failing, dialect));
  const after = statementHashes(lex(fixed, dialect));
  const [head, tail] = sharedEnds(before, after);
  const changed = (hashes: number[]) => hashes.slice(head, hashes.length - tail).reduce(mix, 1);
  return widen(changed(before), mix(changed(before), changed(after)));
}
