export interface Unwrapped {
  /** The program that does the work, and its arguments. Empty if the step only sets variables. */
  words: string[];
  /** `NAME=value` for each variable that is set for it. */
  settings: string[];
  /** The workspace packages that a wrapper chose, as `--filter api`. */
  packages: string[];
  /** The folder that a wrapper runs it in. */
  movesTo?: string;
  /** It runs under `timeout`. */
  limitMs?: number;
  /** Its exit code is lost or changed: `!`, `xargs`. */
  hidesExitCode?: boolean;
}

/** Programs that only start another: their words, and those of their flags that take a value. */
const WRAPPERS: [name: RegExp, valueFlag?: RegExp][] = [
  [/^(?:!|time|nohup|exec|command(?! -[vV])|cross-env|stdbuf|caffeinate|corepack|winpty) /],
  [/^(?:env|sudo|nice|xvfb-run|c8|nyc) /, /^-[unCsr]$/],
  [/^g?timeout /, /^-[sk]$/],
  [/^xargs /, /^-[InPLd]$/],
  [
    /^(?:npx|bunx|pnpx|uvx|(?:npm|pnpm|yarn|bun) (?:exec|dlx|x)) /,
    /^(?:-p|--(?:package|from|with))$/,
  ],
  [
    /^(?:uv|poetry|pipenv|pdm|hatch|rye|pixi|pipx|conda|mamba|micromamba|coverage|hindbrain) run /,
    /^(?:-[npe]|--(?:with\S*|python|project|directory|package|extra|group|env-file|name|agent|source))$/,
  ],
  [/^(?:bundle|composer|asdf|rbenv|pyenv) exec /],
  [/^python[\d.]*(?: -[uBEIsOW]\S*| -X \S+)* -m /],
  [
    /^(?:docker|podman)(?:[ -]compose(?: (?:-[fp]|--profile) \S+)*)? (?:exec|run) /,
    /^(?:-[ewuvp]|--(?:env|env-file|workdir|user|volume|name|network|platform|entrypoint))$/,
  ],
];
/** These take arguments of their own up to a `--`. */
const UP_TO_DASHES =
  /^(?:(?:doppler|op|infisical|dotenvx) run|dotenv(?:-cli)?|mise (?:exec|x)|kubectl exec|aws-vault exec) /;

const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/;
const PACKAGE_FLAG = /^(?:--filter|-F|--workspace|workspace)$/;
const FOLDER_FLAG = /^(?:-C|--dir|--prefix|--cwd|--directory)$/;
const SETTING = /^[A-Za-z_]\w*=/;
const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000 };
const MAX_WRAPPERS = 12;

/** `/usr/bin/python3` and `tsc.cmd` are `python3` and `tsc`; `biome@latest` is `biome`. */
export function programName(word: string): string {
  return word.slice(word.search(/[^/\\]*$/)).replace(/\.(?:exe|cmd|bat)$|(?<=.)@[\w.^~-]+$/, "");
}

export function unwrap(typed: string[]): Unwrapped {
  const step: Unwrapped = { words: [...typed], settings: [], packages: [] };
  const { words } = step;
  for (let round = 0; round < MAX_WRAPPERS; round++) {
    const settings = words.findIndex((word) => !SETTING.test(word));
    step.settings.push(...words.splice(0, settings < 0 ? words.length : settings));
    if (words.length === 0) break;
    const program = programName(words[0]!.slice(-200));
    if (PACKAGE_MANAGER.test(program)) takePlace(step, program);
    const text = [program, ...words.slice(1, 12).map((word) => word.slice(0, 100))].join(" ");
    if (UP_TO_DASHES.test(text) && words.includes("--")) {
      words.splice(0, words.indexOf("--") + 1);
      continue;
    }
    const [name, valueFlag] = WRAPPERS.find(([name]) => name.test(text)) ?? [];
    if (!name) break;
    words.splice(0, name.exec(text)![0].split(" ").length - 1);
    while (words[0]?.startsWith("-")) {
      const flag = words.shift()!;
      const value = valueFlag?.test(flag) ? words.shift() : undefined;
      if (value && FOLDER_FLAG.test(flag)) step.movesTo = value;
    }
    if (/^(?:!|xargs)$/.test(program)) step.hidesExitCode = true;
    if (/^(?:docker|podman)/.test(program)) words.shift();
    if (program.endsWith("timeout")) {
      const limit = words.shift() ?? "";
      step.limitMs = (Number.parseFloat(limit) || 0) * (UNIT_MS[limit.at(-1)!] ?? 1000);
    }
  }
  return step;
}

/** Takes out the flags that say in which packages or folder a package manager works. */
function takePlace(step: Unwrapped, manager: string): void {
  const { words } = step;
  for (let at = 1; at < Math.min(words.length, 40) && words[at] !== "--"; ) {
    const [flag = "", joined] = words[at]!.split(/=(.*)/);
    const isPackage = PACKAGE_FLAG.test(flag) || (manager === "npm" && flag === "-w");
    if (isPackage || FOLDER_FLAG.test(flag)) {
      const value = joined ?? words[at + 1] ?? "";
      words.splice(at, joined === undefined ? 2 : 1);
      if (isPackage) step.packages.push(`--filter ${value}`);
      else step.movesTo = value;
    } else if (manager === "npm" || /^(?:-|run$)/.test(flag)) at++;
    // Only npm takes flags of its own after the script's name.
    else break;
  }
}
