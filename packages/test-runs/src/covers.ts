import { joinPath } from "./paths.ts";
import type { Run, Scope } from "./run.ts";

type Placed = Pick<Run, "command" | "folder" | "scopes">;

/** Equal for two runs of one command in one folder. */
export function runKey({ command, folder }: Pick<Run, "command" | "folder">): string {
  return folder === "." || folder === "" ? command : `cd ${folder} && ${command}`;
}

/** Options that only add tests or checks, and variables. An unknown flag may leave tests out. */
const WIDENS = /^(?:\w+=|-race$|-tags |--(?:all|workspaces?|recursive)(?:-features|-targets)?$)/;

/** Does `later` take in all that `earlier` did? It is the same command, or a wider one. */
export function covers(later: Placed, earlier: Placed): boolean {
  if (runKey(later) === runKey(earlier)) return true;
  return later.scopes.some((wide) =>
    earlier.scopes.some(
      (narrow) =>
        wide.tool === narrow.tool &&
        !narrow.atLeast &&
        wide.filters.every((filter) => narrow.filters.some((own) => selectsAll(filter, own))) &&
        narrow.options.every((option) => wide.options.includes(option)) &&
        wide.options.every((option) => narrow.options.includes(option) || WIDENS.test(option)) &&
        placesOf(narrow, earlier).every((place) =>
          placesOf(wide, later).some((outer) => isWithin(place, outer)),
        ),
    ),
  );
}

/** Runners that take one language, by a test file's ending. */
const RUNNERS: [runner: RegExp, file: RegExp][] = [
  [/^(?:go|gotestsum)\b/, /\.go$/],
  [/^(?:pytest|unittest|tox)\b/, /\.py$/],
  [/^cargo\b/, /\.rs$/],
  [/^(?:rspec|minitest)\b/, /\.rb$/],
  [/^(?:vitest|jest|mocha|ava|bun|deno|node|playwright)\b/, /\.[cm]?[jt]sx?$/],
];

/**
 * Did the run take in a test file, or one test of it? `file` is written as the run's folder is.
 * A task such as `npm test` is taken to run all that is under its folder, unless it shows less.
 */
export function takesIn(run: Placed & Pick<Run, "runner">, file: string, test?: string): boolean {
  const scope = run.scopes.findLast(({ atLeast }) => !atLeast);
  if (!scope) return false;
  const language = RUNNERS.find(([runner]) => runner.test(run.runner ?? scope.tool))?.[1];
  const isPartialTask = /test[:-](?!all|ci|cov)\w/.test(scope.tool);
  if (language?.test(file) === false || isPartialTask) return false;

  const path = joinPath(".", file);
  const holds = (place: string): boolean => {
    if (place.startsWith(`${path}::`)) return place.endsWith(`::${test}`);
    if (!/(?:^|\/)\*$/.test(place)) return isWithin(path, place);
    // A star is the folder's own package, which in Go has no folders below it.
    const folder = place.slice(0, -1);
    return path.startsWith(folder) && !(path.endsWith(".go") && path.includes("/", folder.length));
  };
  const names = [path.replace(/.*\/|\.\w+$/g, ""), ...(test === undefined ? [] : [test])];
  const selects = (filter: string) => names.some((name) => selectsAll(filter, `named ${name}`));
  return scope.filters.every(selects) && placesOf(scope, run).some(holds);
}

/** A pattern for tests' names also selects what a longer one does: `Cart|Tax` has `CartTotal`. */
function selectsAll(wide: string, narrow: string): boolean {
  if (wide === narrow) return true;
  const [outer, inner] = [wide, narrow].map((filter) =>
    /^named ([\w /|-]+)$/.exec(filter)?.[1]?.split("|"),
  );
  if (!outer || !inner || /\b(?:not|and|or) /.test(wide + narrow)) return false;
  return inner.every((name) => outer.some((start) => name.startsWith(start)));
}

function placesOf({ targets }: Scope, { folder }: Placed): string[] {
  return (targets.length > 0 ? targets : ["."]).map((target) => joinPath(folder, target));
}

function isWithin(place: string, outer: string): boolean {
  if (outer === ".") return !/^(?:[/~$]|\.\.|[A-Za-z]:)/.test(place);
  return place.startsWith(outer) && /^(?:$|[/[]|::|:\d)/.test(place.slice(outer.length));
}
