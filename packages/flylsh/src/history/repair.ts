// Is a commit a repair? Most repairs never say "fix", so this goes by what the commit changes.
import { Kind } from "../code/cursor.ts";
import { dialectOf } from "../code/dialect.ts";
import { functionNames } from "../code/functions.ts";
import { lex } from "../code/lexer.ts";
import { narrow, withLineFeeds } from "../code/lines.ts";
import { isSourcePath } from "../code/source-files.ts";
import {
  addedIn,
  changedPlaces,
  definesFunction,
  type Place,
  removedIn,
  type Statement,
  textOf,
  tokenChanges,
} from "../code/statements.ts";
import { wordSet } from "../code/vocabulary.ts";
import { atMost, decision } from "../reflex/decision.ts";
import type { Difference } from "../reflex/difference.ts";
import { type FileVersions, testAddedBy } from "./added-test.ts";
import { type Claim, claimOf } from "./messages.ts";

interface RepairSignals {
  /** Statements removed and added, in all source files. */
  statements: number;
  /** More changed than sentences, modifiers and the names of locals. */
  changesBehaviour: boolean;
  addsCondition: boolean;
  addsFunction: boolean;
  /** Renaming one counts too. */
  removesFunction: boolean;
  hasTest: boolean;
  /** The subject starts with "Add", or the like. */
  saysItAdds: boolean;
}

const sameFunctions = { addsFunction: false, removesFunction: false };

const looksLikeRepair = decision<RepairSignals>(
  { "a change of behaviour": { changesBehaviour: true } },
  {
    "with its own test": { hasTest: true, saysItAdds: false, statements: atMost(50) },
    "a new case": {
      addsCondition: true,
      removesFunction: false,
      saysItAdds: false,
      statements: atMost(24),
    },
    "a short check, whatever it is called": {
      ...sameFunctions,
      addsCondition: true,
      statements: atMost(6),
    },
    "a line or two": { ...sameFunctions, saysItAdds: false, statements: atMost(6) },
  },
);

/** A commit that touches more source files than this is a sweep. */
const MAX_SOURCE_FILES: Partial<Record<Claim, number>> = { fix: 6, nothing: 4, adds: 2 };
/** Far more than a repair changes, comments included. Counting lines spares lexing the rest. */
const MAX_NEW_LINES = 150;
const MARGIN_LINES = 8;
const CONDITIONS = wordSet(
  "if elif elsif unless case when catch except rescue finally && || and or ?? ?.",
);

const VISIBILITY = wordSet("public private protected pub export final static const let var");
/** These say how a project is built and released, and not what it does. */
const PACKAGING = /(?:^|\/)(?:setup\.py|build\.rs|_*version_*\.\w+|[\w.-]+\.config\.\w+)$/i;

const ONLY_A_TYPE = /^\w+\??: [\w.]+(?:[[<][^=]*[\]>])?$/;

/** Whether a commit is worth reading, going by its message and the paths that it changed. */
export function mayBeRepair(subject: string, body: string, paths: readonly string[]): boolean {
  const sources = paths.filter(isSourcePath).length;
  return sources > 0 && sources <= (MAX_SOURCE_FILES[claimOf(subject, body)] ?? 0);
}

/** Whether a commit says that it fixes a bug, or is small and changes code as a repair does. */
export function isRepair(subject: string, body: string, files: readonly FileVersions[]): boolean {
  const paths = files.map(({ path }) => path);
  if (!mayBeRepair(subject, body, paths)) return false;
  const claim = claimOf(subject, body);
  if (claim === "fix") return true;
  const sources = files.filter(({ path }) => isSourcePath(path) && !PACKAGING.test(path));
  if (sources.some((file) => file.before === "" || newLines(file) > MAX_NEW_LINES)) return false;

  const places: Place[] = [];
  const [oldFunctions, newFunctions]: [string[], string[]] = [[], []];
  for (const file of sources) {
    const dialect = dialectOf(file.path)!;
    const change = narrow(withLineFeeds(file.before), withLineFeeds(file.after), MARGIN_LINES);
    places.push(...changedPlaces(lex(change.before, dialect), lex(change.after, dialect)));
    oldFunctions.push(...functionNames(change.before));
    newFunctions.push(...functionNames(change.after));
  }
  const changes = [...tokenChanges(places)];
  return looksLikeRepair({
    statements: removedIn(places).length + addedIn(places).length,
    changesBehaviour: changes.some(
      ([text, { kind, isProse }]) => kind !== Kind.Local && !isProse && !VISIBILITY.has(text),
    ),
    addsCondition: changes.some(([text, { count }]) => count > 0 && CONDITIONS.has(text)),
    addsFunction: newFunctions.some((name) => !oldFunctions.includes(name)),
    removesFunction: oldFunctions.some((name) => !newFunctions.includes(name)),
    hasTest: testAddedBy(files) !== undefined,
    saysItAdds: claim === "adds",
  });
}

/**
 * Whether a change is to what a function does. One to signatures, types, constants or exports is
 * seldom a repair, unless its commit says so.
 */
export function changesFunctionBody({ places, vocabulary }: Difference): boolean {
  const isInBody = (statement: Statement) => {
    const { source, start, dialect } = statement.tokens;
    const at = start[statement.from]!;
    const isIndented = dialect === "shell" || (at > 0 && source[at - 1] !== "\n");
    return isIndented && !definesFunction(statement) && !ONLY_A_TYPE.test(textOf(statement));
  };
  return (
    vocabulary.deletedFunctions.length === 0 &&
    [...removedIn(places), ...addedIn(places)].some(isInBody)
  );
}

function newLines({ before, after }: FileVersions): number {
  const change = narrow(before, after, 0);
  const old = new Set(change.before.split("\n"));
  return change.after.split("\n").filter((line) => !old.has(line)).length;
}
