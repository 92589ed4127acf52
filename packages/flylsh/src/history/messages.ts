// What a commit's message says of it. These words are English; `repair.ts` needs none.

const KIND_OF_CHORE =
  /^(?:docs?|style|chore|tests?|refactor|ci|build|perf|deps|bench\w*|examples?)\b[^:]{0,30}:/i;
const COSMETIC =
  /\b(?:typos?|spelling|grammar|lint\w*|eslint|clippy|flake8|mypy|pyright|formatting|whitespace|indentation|readme|changelog|javadoc|docstrings?)\b/i;
const KIND_OF_FEATURE = /^feat(?:\b[^:]{0,30}:|\()/i;
/** As in `router: `, `[core] ` or `ABC-12 `, before the words that matter. */
const AREA = /^(?:[\w./() -]{1,30}: +|\[[^\]]{1,30}\] *|[A-Z]+-\d+ +)/;
const TIDIES =
  /\b(?:refactor\w*|clean(?:ed|ing|s)? ?ups?|tidy|tidied|simplif\w+|renam\w+|reformat\w*|reorgani[sz]\w+|restructur\w+|cosmetics?|moderni[sz]\w+|optimi[sz]\w+|speed ?ups?|faster|perf(?:ormance)?|unused|unneeded|unnecessary|redundant|dead code|deprecat\w+|pep-?8|gofmt|rustfmt|prettier|pyupgrade|typing|version \d\w*|type (?:hints?|annotations?)|code style|wip|tweaks?|\w*allocat\w+|documentation|\d+\.\d+\S*dev\d*)\b/i;
const ONLY_MAINTAINS =
  /^(?:v?\d+\.\d+|(?:bump|release|prepare|upgrade|move|extract|inline|merge|style|doc|document)(?:e?[sd]|ing)?\b)/i;
const ADDS = /^(?:add|implement|introduce|expose|export|new|support)(?:e?[sd]|ing)?\b/i;

const FIX =
  /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|regression|crash\w*|leak\w*|overflow|underflow|race|deadlock|segfault|panic|npe|off.by.one|prevent\w*|correct(?:s|ed|ly)?|incorrect\w*|wrong\w*|broken|repair\w*|resolve[sd]?|guard against|use.after.free|cve-\d+)\b/i;
const CLOSES_BUG = /\bfix(?:e[sd])?:? +(?:[\w/-]{0,80}#\d|https?:)/i;

/** `adds` may still be a repair, as in "Add a nil check". `chore` changes no behaviour on purpose. */
export type Claim = "fix" | "revert" | "feature" | "adds" | "chore" | "nothing";

/** What a commit claims to be. Undoing a fix is a revert; redoing it is a fix. */
export function claimOf(subject: string, body: string): Claim {
  const reverts = /^(?:revert\b\W*)*/i.exec(subject)![0].match(/revert/gi)?.length ?? 0;
  if (reverts % 2 === 1) return "revert";
  if (KIND_OF_FEATURE.test(subject)) return "feature";
  if (KIND_OF_CHORE.test(subject) || COSMETIC.test(subject)) return "chore";
  if (FIX.test(subject) || CLOSES_BUG.test(body)) return "fix";
  const words = subject.replace(AREA, "");
  if (TIDIES.test(subject) || ONLY_MAINTAINS.test(words)) return "chore";
  return ADDS.test(words) ? "adds" : "nothing";
}

/** The commit that `git revert` names in a message. */
export function revertedBy(body: string): string | undefined {
  return /This reverts commit ([0-9a-f]{40,64})/.exec(body)?.[1];
}

const UNDOES =
  /\b(?:revert\w*|undo(?:es|ne|ing)?|undid|roll(?:s|ed|ing)? ?back|back(?:s|ed|ing)? ?out|on purpose|intentional(?:ly)?|deliberate(?:ly)?)\b/i;
const RESTORES =
  /\b(?:restor(?:e[sd]?|ing)|reinstat\w+|re-?(?:introduc|enabl|add|allow)\w*|(?:bring|brought|put|go|went|switch|chang)\w* (?:\S+ ){0,3}back)\b/i;

/** Whether a commit that takes a fix out shows that it means to: it says so, or is a fix itself. */
export function isDeliberate(subject: string, body: string): boolean {
  return (
    UNDOES.test(`${subject}\n${body}`) || RESTORES.test(subject) || claimOf(subject, body) === "fix"
  );
}
