import type { Step } from "./steps.ts";
import { programName } from "./wrappers.ts";

const setOf = (names: string): Set<string> => new Set(names.split(" "));

/** They change no file, unless a flag or a redirection says so. */
const READERS = setOf(
  ": [ [[ ag awk base64 basename bat break case cat cd cmp column comm continue cut date df diff dirname done du echo egrep env esac exit export false fd fgrep fi file find fold for grep head hexdump hostname id jq kill less ls lsof md5sum mkdir more nl od paste pgrep pkill popd printenv printf ps pushd pwd read readlink realpath rev rg sed seq set sha256sum shasum sleep sort stat strings tac tail test tr tree true type uname uniq unset wait wc which whoami xxd yq command",
);
/** They write the files that they name. */
const WRITERS = setOf("cp install ln mv rm rmdir sponge tee touch truncate unlink");
/** They may do anything but check code: a summary in their output is an old one. */
const OTHER_TOOLS = setOf(
  "apt apt-get brew chmod chown curl docker gh git glab journalctl kubectl open patch pip pip3 rsync scp source . tar unzip wget zip",
);

const GIT_READS =
  /^(?:add|blame|branch|cat-file|check-ignore|config|describe|diff|diff-tree|fetch|for-each-ref|grep|log|ls-files|ls-remote|ls-tree|merge-base|push|reflog|remote|rev-list|rev-parse|shortlog|show|show-ref|status|tag|stash (?:list|show)|worktree list)(?: |$)/;
const GIT_WRITES =
  /^(?:am|apply(?! --(?:check|stat))|bisect|checkout(?! -[bB] \S+$)|cherry-pick|clean|merge|mv|pull|rebase|reset|restore|revert|rm|stash|switch(?! -[cC] \S+$))(?: |$)/;
const GH_READS = /^gh (?:api|search|\w+ (?:view|list|diff|checks|status|watch|comment|edit))\b/;

const IN_PLACE = /^(?:(?:g?sed|perl|ruby|yq) (?:.* )?(?:-[a-zA-Z0]{0,4}i|--in-?place)|g?awk -i )/;
const FIXES =
  / --(?:write|fix|apply|in-place|autocorrect\S*|auto-correct\S*|update-?[sS]napshots?)(?:[ =]|$)|^(?:gofmt|gofumpt|goimports|prettier|shfmt) (?:.* )?-w\b|^(?:clang-format|autopep8|yapf) (?:.* )?-i\b|^rubocop (?:.* )?-[aA]\b|^(?:vitest|jest) (?:.* )?-u\b/;
const FORMATTER =
  /^(?:black|isort|rustfmt|(?:ruff|mix|dotnet) format|(?:go|cargo|deno|dprint|terraform|zig) fmt|go (?:generate|mod tidy)|(?:cargo|ultracite) fix|(?:npm|pnpm|yarn|bun|mise|just|make|task|turbo)(?: run)? (?:[\w-]+[:_-])?(?:fmt|format|fix))(?: |$)/;
const ONLY_CHECKS = / --(?:check\S*|diff|dry-run|verify-no-changes)(?: |$)/;

const CHANGES_SETUP =
  /^(?:(?:npm|pnpm|yarn|bun|(?:python[\d.]* -m |uv )?pip3?|uv|poetry|bundle|gem|composer|cargo|go|conda|apt|apt-get|brew) (?:i|ci|install|uninstall|add|remove|update|upgrade|get|sync|link|rebuild)|docker(?:[ -]compose)? (?:up|down|start|restart|build)|prisma (?:generate|db)|(?:\S+ ){1,3}(?:\w+:)?migrate(?::\w+)?)(?: |$)/;

export const INTERPRETER =
  /^(?:python[\d.]*|py|node|tsx|ts-node|bun|deno|ruby|perl|php|(?:ba|z)?sh|elixir|lua|Rscript)$/;
const CODE_THAT_WRITES =
  /\bopen\([^\n]{1,200}?,\s*(?:mode\s*=\s*)?["'](?:[wax]|r\+)[bt+]?["']|\.write_(?:text|bytes)\(|\b(?:write|append)(?:Text)?File(?:Sync)?\(|\b(?:Bun|File)\.write\(|\bfile_put_contents\(|\binplace\s*=\s*True|\b(?:shutil\.(?:copy|move)|os\.(?:rename|remove|replace)\()/;
const PATH_IN_CODE =
  /\b(?:open(?=\([^,()]+,\s*["'][wa])|writeFile(?:Sync)?)\(\s*["']([^"'\n]+)["']\s*,/g;
/** `python apply_fix.py`: the name is all that can be seen of it. */
const EDITING_SCRIPT =
  /^(?:apply|patch|edit|modify|fix|update|replace|rewrite|codemod)(?:[_-]\S+)?\.\w+$/;

function nameOf({ words }: Step): string {
  const path = words[0]?.slice(-200) ?? ":";
  // The project's own `script/test` is not the shell's `test`.
  return /^[^/].*\/test$/.test(path) ? path : programName(path);
}

/** The step's start as one line, for patterns. */
export function textOf(step: Step): string {
  return [nameOf(step), ...step.words.slice(1, 60)].join(" ").slice(0, 1000);
}

/** What follows `git` and its own flags; undefined for any other program. */
export function gitCommand(step: Step): string | undefined {
  return /^git (?:-[Cc] \S+ |--\S+ )*(.*)/s.exec(textOf(step))?.[1];
}

/** It is a known program that runs none of the project's code. */
export function runsNoCode(step: Step): boolean {
  const name = nameOf(step);
  return (
    [READERS, WRITERS, OTHER_TOOLS].some((names) => names.has(name)) ||
    IN_PLACE.test(textOf(step)) ||
    /^(?:npm|pnpm|yarn|bun|uv|cargo|go) (?:i|ci|install|add|remove|get|mod|sync|view|why|ls|list|outdated|audit|doc|env)(?: |$)/.test(
      textOf(step),
    )
  );
}

/** It installs packages, restarts a service or migrates a database. */
export function changesSetup(step: Step): boolean {
  return CHANGES_SETUP.test(textOf(step)) && !onlyReads(step);
}

export function onlyReads(step: Step): boolean {
  const text = textOf(step);
  if (/^(?:find|fd) .* -(?:exec|x\b|X\b)/.test(text)) {
    return /-(?:exec|x|X) (?:grep|rg|cat|wc|ls|head|stat)\b/.test(text);
  }
  return READERS.has(nameOf(step)) || GIT_READS.test(gitCommand(step) ?? "") || GH_READS.test(text);
}

/** Unlike `git apply` or `git restore`, these make no edit of their own. */
export function onlyMovesHistory(step: Step): boolean {
  return /^(?:commit|merge|pull|rebase|reset|stash|switch)(?: |$)/.test(gitCommand(step) ?? "");
}

/** The code of `python -c`, `node -e` or an interpreter's here-document. */
export function inlineCode(step: Step): string | undefined {
  if (!INTERPRETER.test(nameOf(step))) return undefined;
  const script = step.words.findIndex((word, at) => at > 0 && /^[^-].*\.\w+$/.test(word));
  const flag = step.words.findIndex((word) => /^(?:-[cepr]|--eval|eval)$/.test(word));
  if (flag > 0 && (script < 0 || flag < script)) return step.words[flag + 1];
  return script < 0 ? step.input : undefined;
}

/** The files that the program itself plainly writes, as far as they are named; undefined if none. */
export function filesWrittenBy(step: Step): string[] | undefined {
  const [name, text] = [nameOf(step), textOf(step)];
  const operands = step.words.slice(1).filter((word) => word !== "" && !word.startsWith("-"));
  if (/^(?:cp|ln|install)$/.test(name)) return operands.slice(-1);
  if (WRITERS.has(name)) return operands;
  if (IN_PLACE.test(text)) return editedInPlace(step.words);
  const git = gitCommand(step);
  if (git !== undefined && (GIT_READS.test(git) || !GIT_WRITES.test(git))) return undefined;
  if (/^git (?:mv|rm|restore) /.test(text)) return operands.slice(1);
  if (git !== undefined || /^(?:patch|apply_patch)$/.test(name)) {
    const patched = step.input?.matchAll(/^(?:\+\+\+ (?:b\/)?|\*\*\* \w+ File: )([^\t\r\n]+)/gm);
    return ONLY_CHECKS.test(text) ? undefined : Array.from(patched ?? [], (match) => match[1]!);
  }
  if (/^find .* -(?:delete|exec (?:rm|mv|sed -i|perl -\w*i))/.test(text)) return [];
  if (runsNoCode(step)) return undefined;
  const code = inlineCode(step);
  if (code !== undefined) {
    if (!CODE_THAT_WRITES.test(code)) return undefined;
    return Array.from(code.matchAll(PATH_IN_CODE), (match) => match[1]!);
  }
  if (FIXES.test(text) || (FORMATTER.test(text) && !ONLY_CHECKS.test(text))) {
    return operands.filter((word) => /\w\.[a-z]+$/.test(word));
  }
  const script = INTERPRETER.test(name) ? programName(operands[0]?.slice(-200) ?? "") : name;
  return EDITING_SCRIPT.test(script) ? [] : undefined;
}

/** The first operand is the program, unless `-e` gave that. */
function editedInPlace(words: string[]): string[] {
  const givesProgram = (word = ""): boolean => /^-(?:[a-zA-Z0]*e|f|-expression)$/.test(word);
  const operands = words.filter(
    (word, at) => at > 0 && !/^(?:-|$|inplace$|\.\w+$)/.test(word) && !givesProgram(words[at - 1]),
  );
  return words.some((word) => givesProgram(word)) ? operands : operands.slice(1);
}
