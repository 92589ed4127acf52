// What redaction lets through of random secrets, and what it hides of real repositories.
// Usage: tsx bench/quality/secrets.ts [--show] [CHECKOUT...]
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { isSecretFile } from "@x/secrets/files";
import { redact } from "@x/secrets/redact";
import { ALPHABETS, secretSamples } from "../../packages/secrets/src/fixtures/secret-forms.ts";
import { section } from "../lib/report.ts";

const { values: flags, positionals: checkouts } = parseArgs({
  allowPositionals: true,
  options: { show: { type: "boolean" }, seed: { type: "string", default: "0" } },
});
const ROUNDS = 200;
const MENTION = /passw|secret|token|api.?key|credential/i;

section("Random secrets that leak");
console.log("| Characters | Values | With the file's path | With no path |\n|---|---|---|---|");
for (const [name, alphabet] of Object.entries(ALPHABETS)) {
  const samples = Array.from({ length: ROUNDS }, (_, round) =>
    secretSamples(alphabet, Number(flags.seed) * ROUNDS + round),
  ).flat();
  const leaks = [true, false].map((hasPath) =>
    samples.filter(({ text, path, leaksIn }) => leaksIn(redact(text, hasPath ? path : undefined))),
  );
  console.log(`| ${name} | ${samples.length} | ${leaks.map(({ length }) => length).join(" | ")} |`);
  if (flags.show)
    for (const { text } of leaks.flat()) console.log(`  leak ${JSON.stringify(text)}`);
}

// Whether a hidden line held a secret is for a reader to say: `--show` lists them.
section("Lines that are hidden in real repositories");
console.log(
  "| Repository | Lines | That mention a secret | Changed | With no path | Secret files |\n|---|---|---|---|---|---|",
);
for (const checkout of checkouts) {
  const counts = { lines: 0, mentions: 0, changed: 0, pathless: 0, secretFiles: 0 };
  const listing = execFileSync("git", ["ls-files", "-z"], { cwd: checkout, encoding: "utf8" });
  for (const path of listing.split("\0")) {
    const stats = statSync(join(checkout, path), { throwIfNoEntry: false });
    const text =
      stats?.isFile() && stats.size < 2 ** 20 && readFileSync(join(checkout, path), "utf8");
    if (!text || text.includes("\0")) continue;
    if (isSecretFile(path, text)) {
      counts.secretFiles++;
      if (flags.show) console.log(`  file ${path}`);
      continue;
    }
    const redacted = redact(text, path).split("\n");
    const pathless = redact(text).split("\n");
    for (const [at, line] of text.split("\n").entries()) {
      counts.lines++;
      if (MENTION.test(line)) counts.mentions++;
      if (line !== redacted[at]) counts.changed++;
      if (line !== pathless[at]) counts.pathless++;
      const [kind, shown] = line === redacted[at] ? ["no path", pathless] : ["line", redacted];
      if (flags.show && line !== shown[at])
        console.log(`  ${kind} ${path}:${at + 1}\t${excerpt(line, shown[at]!)}`);
    }
  }
  console.log(`| ${basename(checkout)} | ${Object.values(counts).join(" | ")} |`);
}

/** The line around its first hidden character, which is marked. */
function excerpt(line: string, redacted: string): string {
  const at = line.split("").findIndex((char, index) => char !== redacted[index]);
  return `${line.slice(Math.max(0, at - 50), at).trimStart()}»${line.slice(at, at + 50)}`;
}
