import { invalid, quoted, readName } from "./input.ts";
import { LIMITS } from "./limits.ts";

const WINDOWS_PATH = /^(?:[A-Za-z]:[\\/]|\\\\)/;

/**
 * The one spelling of a path in a map: relative to the workspace (known by any of `folders`), with
 * forward slashes and no `.` or `..`. A path outside the workspace is absolute.
 */
export function normalPath(value: unknown, name: string, folders: readonly string[]): string {
  const given = readName(value, name, LIMITS.pathLength);
  const onWindows = [given, ...folders].some((path) => WINDOWS_PATH.test(path));
  const tidy = (path: string): string => resolveDots(onWindows ? withSlashes(path) : path);

  let path = tidy(given);
  if (path.startsWith("../") && folders[0]) path = tidy(`${folders[0]}/${path}`);
  for (const folder of folders) {
    const prefix = `${tidy(folder).replace(/\/$/, "")}/`;
    if (`${path}/`.startsWith(prefix)) {
      path = path.slice(prefix.length);
      break;
    }
  }
  if (!path) throw invalid(`${name} is ${quoted(given)}, the workspace itself; name a file in it.`);
  return path;
}

function withSlashes(path: string): string {
  return path.replaceAll("\\", "/").replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

function resolveDots(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return (/^\/{1,2}/.exec(path)?.[0] ?? "") + parts.join("/");
}
