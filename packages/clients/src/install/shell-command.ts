import { HindbrainError } from "@x/store/errors";
import { shellWord } from "@x/text";

/** A command line for the shell in which a client runs its hooks. */
export function joinCommand(words: string[], platform: NodeJS.Platform): string {
  return words.map(platform === "win32" ? quoteForWindows : (word) => shellWord(word)).join(" ");
}

/** The words of a command line that `joinCommand` wrote. */
export function splitCommand(command: string): string[] {
  const words = command.match(/(?:'[^']*'|"[^"]*"|\\'|[^\s'"])+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|"([^"]*)"|\\(')/g, "$1$2$3"));
}

/**
 * The shell may be Git Bash, PowerShell or cmd. All three take forward slashes and double quotes.
 * PowerShell reads a line that starts with a quote as text, so the program's drive stays outside.
 */
function quoteForWindows(word: string, index: number): string {
  const path = word.replaceAll("\\", "/");
  if (shellWord(path) === path) return path;
  const expanded = /[$`"]|%.*%/.exec(path);
  if (expanded) {
    throw new HindbrainError(
      "path_unquotable",
      `A hook cannot run ${word}, as Windows shells expand its "${expanded[0][0]}". Install to another folder, or pass --no-hooks.`,
    );
  }
  const root = index === 0 ? /^(?:[A-Za-z]:)?\/*/.exec(path)![0] : "";
  return `${root}"${path.slice(root.length)}"`;
}
