import { fnv1a } from "@x/text/digest";

/** What differs between two runs of one failure. */
const VOLATILE: [RegExp, string][] = [
  [/(?<![\w.:/\\-])(?:file:\/\/|[A-Za-z]:)?(?:[\\/][\w.@+~-]+){1,30}[\\/](?=[\w.@-]+\.\w)/g, ""],
  [/(?<![\w.])\/(?:private\/)?(?:tmp|var\/folders)\/[\w./-]+/g, "<tmp>"],
  [/(\.[a-z]{1,4})(?::\d+){1,2}\b/g, "$1"],
  [/\bline \d+/g, "line"],
  [/\b0x[0-9a-f]{6,}\b/gi, "<address>"],
  [/\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/gi, "<uuid>"],
  [
    /\b(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?|\b\d{4}-\d\d-\d\dT[\d:.]+Z?|\b1\d{9}(?:\d{3})?\b/g,
    "<time>",
  ],
  [/(?<![\w.])\d+(?:\.\d+)? ?(?:[mµn]?s|seconds?)\b/g, "<duration>"],
  [/\b(seed)\W{1,3}\d+/gi, "$1"],
  [/[\d.]+ ?(?:\w+\/s(?:ec)?|[KMG]i?B)\b/g, "<amount>"],
  [/\b(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{12,64}\b/g, "<hash>"],
  [/^ *>? *\d+ [|│]|(?<= )\d+ [|│](?= )/g, "|"],
  [/\b(localhost|127\.0\.0\.1|::1\]?):\d+/g, "$1"],
  [/\b(pid|goroutine|node:) ?\d+/gi, "$1"],
];

/** Takes folders, line numbers, times and addresses out of a line. */
export function scrub(line: string): string {
  return VOLATILE.reduce((text, [pattern, constant]) => text.replace(pattern, constant), line);
}

/** Test names keep their numbers, and lose only the folder of a file that failed as a whole. */
export function scrubName(name: string): string {
  return name.replace(VOLATILE[0]![0], "");
}

/** 64 bits as hex: two FNV-1a hashes with different multipliers. */
export function hash(text: string): string {
  return [fnv1a(text), fnv1a(text, 0, text.length, 0x5bd1e995)]
    .map((half) => (half >>> 0).toString(16).padStart(8, "0"))
    .join("");
}
