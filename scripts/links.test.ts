import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { expect, test } from "vitest";
import { ROOT } from "./packages.ts";

const git = (...args) =>
  execFileSync("git", args, { cwd: ROOT, encoding: "utf8" }).split("\n").filter(Boolean);

function tokensOf(path, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, path), "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

function leadsSomewhere(path, anchor) {
  if (!existsSync(join(ROOT, path))) return false;
  const slugger = new GithubSlugger();
  return !anchor || tokensOf(path, "heading").some(({ text }) => slugger.slug(text) === anchor);
}

test("every relative link and anchor in Markdown leads somewhere", () => {
  const links = git("grep", "--untracked", "-lF", "](", "--", "*.md").flatMap((page) =>
    tokensOf(page, "link", "image").map(({ href }) => ({ page, href })),
  );
  const broken = links.filter(({ page, href }) => {
    if (URL.canParse(href)) return false;
    const [path, anchor] = href.split("#");
    return !leadsSomewhere(path ? join(dirname(page), path) : page, anchor);
  });
  expect(links).toContainEqual({ page: "README.md", href: "docs/team.md" });
  expect(broken).toEqual([]);
});

test("every page of docs/ that a comment, a help text or a package's README names exists", () => {
  const files = ["*.ts", "*.tsx", "*README.md", ".changeset", ":!*.test.ts", ":!*/fixtures/*"];
  const named = git("grep", "-ohE", "docs/[a-z-]+\\.md", "--", ...files);
  expect(named).toContain("docs/team.md");
  expect(named.filter((page) => !leadsSomewhere(page))).toEqual([]);
});
