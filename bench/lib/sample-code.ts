// Real code, and plenty of it: the TypeScript compiler. Lessons come from its first 160,000 lines.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const LINES = readFileSync(createRequire(import.meta.url).resolve("typescript"), "utf8")
  .split("\n")
  .slice(12_000)
  .filter((line) => line.length < 160);
const TAUGHT = 160_000;

export function lines(from: number, count: number): string {
  return `${LINES.slice(from, from + count).join("\n")}\n`;
}

/** Code that no lesson came from. */
export function unseen(run: number, count: number): string {
  return lines(TAUGHT + ((run * 37) % 20_000), count);
}

/** Adds an argument to the call nearest the middle, or else a statement. */
export function mend(code: string, mark: number): string {
  const at = code.indexOf(");", code.length / 2);
  return at < 0
    ? `${code}guard(${mark});\n`
    : `${code.slice(0, at)}, option${mark}${code.slice(at)}`;
}

/** Past one pass over the code, calls get new names, as another part of a large project has. */
export function bug(lesson: number): string {
  const pass = Math.floor((lesson * 10) / TAUGHT);
  const code = lines((lesson * 10 + pass * 3) % TAUGHT, 10);
  return pass === 0 ? code : code.replace(/[a-z]{3}(?=\()/g, `$&${pass}`);
}

/** Lessons numbered from `from`, as JSON Lines to import. */
export function lessonLines(from: number, count: number): string {
  return Array.from({ length: count }, (_, at) => {
    const failing = bug(from + at);
    return JSON.stringify({
      type: "lesson",
      failing,
      fixed: mend(failing, from + at),
      error: `Error ${from + at}`,
    });
  }).join("\n");
}
