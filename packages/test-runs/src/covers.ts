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
