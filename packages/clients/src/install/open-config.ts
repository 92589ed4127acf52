import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync, statSync } from "node:fs";
import { atPath } from "@x/store";
import { type Config, type Originals, unusable } from "../config/config.ts";
import { JsonConfig } from "../config/json-config.ts";
import { TomlConfig } from "../config/toml-config.ts";
import type { ConfigFile } from "./locations.ts";

const MAX_MEBIBYTES = 64;

export interface OpenedConfig {
  /** The file's exact text, or `undefined` if there is no file. */
  original: string | undefined;
  /** Its byte-order mark, which `config` does not hold. */
  mark: string;
  config: Config;
}

export function openConfig({ path, syntax }: ConfigFile, originals: Originals = {}): OpenedConfig {
  const original = readExactly(path);
  const mark = original?.startsWith("\uFEFF") ? "\uFEFF" : "";
  return {
    original,
    mark,
    config: parseConfig(original?.slice(mark.length) ?? "", syntax, originals),
  };
}

export function parseConfig(
  text: string,
  syntax: ConfigFile["syntax"],
  originals: Originals = {},
): Config {
  if (syntax === "toml") return new TomlConfig(text, originals);
  const dialect = { comments: syntax !== "json", trailingCommas: syntax === "jsonc" };
  return new JsonConfig(text, dialect, originals);
}

/** `undefined` if there is no file. */
export function readExactly(path: string): string | undefined {
  return atPath(path, () => readText(path));
}

function readText(path: string): string | undefined {
  if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw unusable("It is a link to a file that does not exist.");
  if (!stats.isFile()) throw unusable("It is not a file.");
  if (stats.size > MAX_MEBIBYTES * 2 ** 20)
    throw unusable(`It is larger than ${MAX_MEBIBYTES} MiB.`);
  const bytes = readFileSync(path);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw unusable("It is not UTF-8 text. Save it as UTF-8.");
  return bytes.toString();
}
