// A test that is written first fails, and then passes, just as it does for a fix. But the code as it
// was before a feature is no bug. These are the signs that tell a feature from a repair.
import type { FilePair } from "@x/flylsh";
import type { Wish } from "../record/wish.ts";
import { codeLines, isImport, linesOnlyIn } from "./lines.ts";

export interface Change {
  sources: FilePair[];
  /** The test files that differ from the last commit: as they were then, and as they are now. */
  tests: { before: string; after: string }[];
  /** What the person's latest prompt asks for, if that is plain. */
  wish?: Wish | undefined;
}

interface Facts {
  sources: FilePair[];
  added: string[];
  removed: string[];
  /** Whether the changed files' code did not have this word before. */
  isNew(word: string | undefined): boolean;
  /** The members and quoted keys that the change brings, and that new test lines use. */
  testedKeys: string[];
  /** The words of the new test lines, and of the test files before them. */
  newTestWords: Set<string>;
  oldTestWords: Set<string>;
  newTestTitles: string[];
}

const MAX_CHANGED_LINES = 30;
const MAX_GROWTH_LINES = 8;
const MANY_ADDED_LINES = 10;

const DEFINITIONS = [
  /\b(?:function\*?|def|fn|func|fun|class|struct|enum|interface|trait|type) +(?:\([^()]*\) *)?(\w+)/,
  /^(?:\w+ ){0,4}([A-Z][A-Z\d]*_[A-Z\d_]+)\b[^=(]*=[^=]/,
  /^export (?:const|let) (\w+)/,
  /^(?:const |let |var |\w+\.)(\w+) = (?:async )?(?:function|\([^()]*\)(?::[^=]+)? =>|\w+ =>)/,
  /^(?:[\w<>[\]]+ ){0,4}(\w+)\([^()]*\)(?::[^=]+)? \{$/,
];
/** A field of a type, or a parameter on a line of its own. */
const FIELD =
  /^(?:(?:pub|public|private|readonly) )*\w+(?:[?!]: |\?\(|: (?:str|bool|int|float|number|[A-Z&]\w*[<[])| +[\w.*[\]]+ +`)/;
const SIGNATURE = /\b(?:function|def|fn|func|constructor)\b.*\(|^(?:export )?const \w+ = .*\(.*=>/;
const PUBLIC_FACE =
  /^(?:exports?\b|module\.exports|type |interface )|\b(?:function|def|fn|func) +\w/;
const SETTING =
  /(?:opt(?:ion)?s?|conf(?:ig)?|cfg|settings|args|arguments|kwargs|flags|env(?:iron)?)\??(?:\.get\(|\[|\()?["'.](?!get\b)([\w-]+)/gi;
const DOC_TAG = /^[ \t]*(?:\* @|:param)/m;
const KEY = /["'.]([A-Za-z_]\w+)\b(?!\()/g;
const GUARD = /\b(?:if|return|throw|raise|try|continue|break)\b/;
const KIND_CHECK = /typeof .*["'](?:function|object)|isArray|isinstance/;
const TEST_TITLE = /\b(?:it|test|describe|Run)(?:\.\w+)?\(\s*(["'`]).*?\1|\b(?:def|func|fn) \w+/;
const FUNCTION_HEAD =
  /^(?!\W*(?:if|elif|else|for|while|switch|case|match|catch|except|with)\b)[^(]*\(.*[:{]$/;
const PLACEHOLDER =
  /^(?:pass|\.\.\.|\}|(?:return ?)?(?:0|-1|""|''|\[\]|\{\}|null|nil|None|undefined|[Ff]alse)?(?:, nil)?);?$/;

/** Words of the languages themselves, which any file may come to use. */
const KEYWORDS = new Set(
  `if else elif for while switch case catch except try finally with return throw raise new const let
   var in of is not and or as true false True False null nil None undefined typeof async await any
   string str number int bool boolean len length err error Error`.split(/\s+/),
);

type Signs = Record<string, (facts: Facts) => boolean>;

/** One of these is enough. */
const SURE_SIGNS: Signs = {
  isLarge: ({ added, removed }) =>
    added.length + removed.length > MAX_CHANGED_LINES ||
    added.length - removed.length > MAX_GROWTH_LINES,
  fillsInStub: ({ sources }) =>
    sources.some(({ failing, fixed }) => countStubs(fixed) < countStubs(failing)),
  movesBetweenFiles: ({ sources, added, removed }) =>
    sources.length > 1 && linesOnlyIn(added.join("\n"), removed.join("\n")).length === 0,
};

/** One of these is enough, or two if the person asked for a repair. */
const STRONG_SIGNS: Signs = {
  definesSomething: ({ added, isNew }) =>
    added.some((line) => DEFINITIONS.some((form) => isNew(form.exec(line)?.[1]))),
  addsFieldOrParameter: ({ added, isNew }) =>
    added.some((line) => FIELD.test(line) || (SIGNATURE.test(line) && wordsOf(line).some(isNew))),
  readsNewSetting: ({ added, isNew }) =>
    added.some((line) => [...line.matchAll(SETTING)].some((key) => wordsOf(key[1]!).some(isNew))),
  importsSomethingNew: ({ added, isNew }) =>
    added.some((line) => isImport(line) && wordsOf(line).some(isNew)),
  documentsParameter: ({ sources }) =>
    sources.some(
      ({ failing, fixed }) => fixed.split(DOC_TAG).length > failing.split(DOC_TAG).length,
    ),
};

/** Repairs often show one of these, and seldom two. */
const WEAK_SIGNS: Signs = {
  spansFiles: ({ sources }) => sources.length > 1,
  touchesPublicFace: ({ added }) => added.some((line) => PUBLIC_FACE.test(line)),
  onlyAddsAndGuardsNothing: ({ added, removed }) =>
    removed.length === 0 && !added.some((line) => GUARD.test(line)),
  acceptsAnotherKind: ({ added }) => added.some((line) => KIND_CHECK.test(line)),
  testUsesItsKey: ({ testedKeys }) => testedKeys.length > 0,
  testsNeverHadItsKey: ({ testedKeys, oldTestWords }) =>
    testedKeys.some((key) => !oldTestWords.has(key)),
  addsMuch: ({ added }) => added.length > MANY_ADDED_LINES,
  testUsesItsWord: ({ added, isNew, newTestWords, oldTestWords }) =>
    added
      .flatMap(wordsOf)
      .some((word) => isNew(word) && newTestWords.has(word) && !oldTestWords.has(word)),
  testPromisesMore: ({ newTestTitles }) =>
    newTestTitles.some((title) => /allow|support|custom|option|accept/i.test(title)),
};

export function looksLikeFeature(change: Change): boolean {
  if (change.wish === "feature") return true;
  const facts = factsOf(change);
  const count = (signs: Signs): number => Object.values(signs).filter((sign) => sign(facts)).length;
  const weight = count(STRONG_SIGNS) + count(WEAK_SIGNS) / 2;
  return count(SURE_SIGNS) > 0 || weight >= (change.wish === "repair" ? 2 : 1);
}

function factsOf({ sources, tests }: Change): Facts {
  const oldCode = sources.flatMap(({ failing }) => codeLines(failing)).join("\n");
  const oldWords = new Set(wordsOf(oldCode));
  const added = sources.flatMap(({ failing, fixed }) => linesOnlyIn(fixed, failing));
  const testLines = tests.flatMap(({ before, after }) => linesOnlyIn(after, before));
  const newTestWords = new Set(testLines.flatMap((line) => wordsOf(line.replace(TEST_TITLE, ""))));
  return {
    sources,
    added,
    removed: sources.flatMap(({ failing, fixed }) => linesOnlyIn(failing, fixed)),
    isNew: (word) => word !== undefined && !oldWords.has(word) && !KEYWORDS.has(word),
    testedKeys: added
      .flatMap((line) => [...line.matchAll(KEY)])
      .filter(([written, key]) => newTestWords.has(key!) && !oldCode.includes(written))
      .map(([, key]) => key!),
    newTestWords,
    oldTestWords: new Set(tests.flatMap(({ before }) => wordsOf(before))),
    newTestTitles: testLines.flatMap((line) => TEST_TITLE.exec(line)?.[0] ?? []),
  };
}

function wordsOf(text: string): string[] {
  return text.match(/[A-Za-z_]\w+/g) ?? [];
}

/** Functions that do nothing yet. */
function countStubs(text: string): number {
  const lines = codeLines(text);
  return lines.filter(
    (line, at) => at > 0 && PLACEHOLDER.test(line) && FUNCTION_HEAD.test(lines[at - 1]!),
  ).length;
}
