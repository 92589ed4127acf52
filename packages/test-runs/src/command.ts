/** What a shell command line says about the test run inside it. */
export interface CommandLine {
  /** Equal for two ways of typing one run: no pipes, wrappers, display flags or other steps. */
  key: string;
  /** It names a known test runner or type checker, or a script called `test` or the like. */
  runsTests: boolean;
  /** It only shows or moves text, so a test summary in its output is an old one. */
  onlyLooks: boolean;
  /** The line's exit code is the run's own: no pipe, `;` or `||` follows it. */
  keepsExitCode: boolean;
  /** How many of its steps are runs. */
  runCount: number;
  /** From an output of this many lines or more, a filter may have dropped a failure. */
  cutAtLines: number;
  /** Output goes to a file, or the run goes on in the background, so silence means nothing. */
  divertsOutput: boolean;
  /** git swaps files on this line, so the run did not see the files that are there now. */
  swapsFiles: boolean;
}

interface Step {
  words: string[];
  /** The operator that follows, or "" at the end. */
  next: string;
}

const MAX_COMMAND_LENGTH = 20_000;

const HERE_DOCUMENT = /<<-? ?["']?(\w+)["']?([^\n]*)\n[\s\S]*?(?:\n\t*\1(?=\n|$)|$)/g;
const TOKEN =
  /(?<redirection>\d?[<>]&[\d-]|(?:&|\d)?(?:>>?|<) ?[^\s;&|()]+)|(?<operator>&&|\|[|&]?|[;&\n])|(?:"[^"]*"|'[^']*'|\\.|[^\s;&|()<>])+/g;

/** Variables, and what only starts another command. */
const PREAMBLE =
  /^(?:(?:\w+=\S*|time|nice|env|cross-env|timeout [\d.]+[smh]?|(?:npx|bunx)(?: -y| --yes)?|(?:pnpm|yarn|npm|bundle) exec(?: --)?|(?:uv|poetry|pipenv|pdm) run|(?:[\w./-]*\/)?python[\d.]* -m|hindbrain run(?: --)?) )+/;
const SETTING = /(?<!\S)(?!(?:CI|NO_COLOR|FORCE_COLOR|RUST_BACKTRACE)=)\w+=\S* /g;

/** These change what a run prints or how soon it gives up, and not whether it passes. */
const DISPLAY_FLAG =
  / (?:-[vqsx]{1,5}|--(?:verbose|quiet|silent|bail|no-?capture|no-header|(?:no-)?colou?rs?(?:=\w+)?|(?:tb|(?:test-)?reporter)[ =]\S+)?|-count=1)(?= |$)/g;

const TEST_COMMAND = new RegExp(
  `^(?:\\w+=\\S* )*(?:\\S*/)?(?:${[
    /(?:(?:pnpm|yarn) )?(?:vitest|jest|mocha|ava|tape?|tsc|vue-tsc|playwright test)/,
    /py\.?test(?:-3)?|unittest|tox|nox|mypy|rspec|phpunit|ctest|prove|gotestsum/,
    /(?:node|tsx)(?: \S+){0,8} --test/,
    /(?:go|deno|dotnet|mix|swift|cargo(?: \+\S+)?) (?:test|nextest)/,
    /(?:npm|pnpm|yarn|bun|turbo|nx|make|just|rake|mvnw?|gradlew?)(?: (?:run|clean|-r|-s|-q|--silent|(?:--filter|-F|-C|-w|--prefix|--workspace|workspace)[ =]\S+)){0,4} (?:t|tests?|check|type-?check)(?:[:_-]\S+)?/,
    /(?:(?:node|tsx|python[\d.]*|ruby|(?:ba)?sh) (?:\S*\/)?)?(?:(?:run[_-]?)?tests?|test[_-][\w-]+|[\w-]+[._](?:test|spec))\.(?:[cm]?[jt]s|py|rb|sh)/,
  ]
    .map((pattern) => pattern.source)
    .join("|")})(?: |$)`,
);
const DOES_NOT_RUN = / (?:--help|-h|--version|--init|--list\w*|--collect-only|--no-run)(?: |$)/;

const LOOKERS = new Set(
  "awk bat cat cd cp curl cut diff docker echo find gh git grep head jq less ls mv printf pwd rg rm sed sleep sort tail tee true wc".split(
    " ",
  ),
);

export function readCommand(line: string): CommandLine {
  const steps = splitSteps(line.slice(0, MAX_COMMAND_LENGTH));
  const texts = steps.map(({ words }) => words.join(" ").replace(PREAMBLE, settingsIn));
  const isTest = texts.map((text) => TEST_COMMAND.test(text) && !DOES_NOT_RUN.test(text));
  const isLook = steps.map(
    ({ words }) => LOOKERS.has(words[0]!) && !/^(run|exec|compose)$/.test(words[1] ?? ""),
  );
  const runsTests = isTest.includes(true);
  const isRun = runsTests ? isTest : isLook.map((looks) => !looks);
  const last = isRun.lastIndexOf(true);
  const key = texts
    .map((text, at) => (isTest[at] ? text.replace(DISPLAY_FLAG, "") : text))
    .filter((text, at) => last < 0 || isRun[at] || (at < last && text.startsWith("cd ")))
    .join(" && ")
    .replace(/\b(npm|pnpm|yarn) (?:run test|t)(?= |$)/g, "$1 test")
    .replace(/\bpy\.?test(?:-3)?(?= |$)/g, "pytest");
  return {
    key,
    runsTests,
    onlyLooks: last < 0,
    keepsExitCode: steps.slice(Math.max(0, last)).every(({ next }) => next === "&&" || next === ""),
    runCount: isRun.filter(Boolean).length,
    cutAtLines: Math.min(...texts.slice(last + 1).map(linesLetThrough)),
    divertsOutput: />(?!&)/.test(line) || steps.some(({ next }) => next === "&"),
    swapsFiles: texts.some((text) =>
      /^git (stash|checkout|switch|restore|reset|bisect)\b/.test(text),
    ),
  };
}

/** The variables that may change a result. */
function settingsIn(preamble: string): string {
  return preamble.match(SETTING)?.join("") ?? "";
}

function linesLetThrough(filter: string): number {
  if (/^head\b/.test(filter)) return Number(/^head (?:-n ?|-)(\d+)/.exec(filter)?.[1] ?? 0);
  const keepsFailures = /^(?:grep|rg) (?:.*fail|-\w*v)/i.test(filter);
  return /^(?:grep|rg|sed|awk)\b/.test(filter) && !keepsFailures ? 0 : Infinity;
}

function splitSteps(line: string): Step[] {
  const steps: Step[] = [];
  let words: string[] = [];
  const plain = line
    .replace(HERE_DOCUMENT, "$2")
    .replaceAll("\\\n", " ")
    .replace(/[\s;]{1,20}$/, "");
  for (const { 0: token, groups } of plain.matchAll(TOKEN)) {
    if (groups?.redirection) continue;
    if (!groups?.operator) {
      words.push(token.replace(/^(["'])(\S*)\1$/, "$2"));
    } else if (words.length > 0) {
      steps.push({ words, next: token });
      words = [];
    }
  }
  if (words.length > 0) steps.push({ words, next: "" });
  return steps;
}
