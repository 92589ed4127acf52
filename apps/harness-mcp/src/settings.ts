import { InputError } from "@x/store/errors";
import { clip } from "@x/text";

export interface Settings {
  env: Readonly<Record<string, string | undefined>>;
  /** The folders given by `--library`. */
  folders?: readonly string[];
}

/** A variable's value. Config files often hold a blank one, which counts as unset. */
export function variable({ env }: Settings, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

export function positiveInteger(settings: Settings, name: string): number | undefined {
  const text = variable(settings, name);
  if (text === undefined) return undefined;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  const message = `${name} must be a whole number above 0, but is "${clip(text, 40)}".`;
  throw new InputError("invalid_setting", message);
}

export function isHosted(settings: Settings): boolean {
  return variable(settings, "EJENTUM_API_KEY") !== undefined;
}
