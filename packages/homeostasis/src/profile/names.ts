import type { Profile } from "./types.ts";

/** What to call `original` in `language`: its translation in the profile, or itself. */
export function translate(profile: Profile, language: string, original: string): string {
  const words = profile.translations[language];
  return words && Object.hasOwn(words, original) ? words[original]! : original;
}

/** The one of `ids` that is `wanted`, or is displayed as it: in any language, and in any case. */
export function findByName(profile: Profile, ids: string[], wanted: string): string | undefined {
  const name = String(wanted).normalize();
  const matches = (text: string): boolean => text.toLowerCase() === name.toLowerCase();
  const languages = Object.keys(profile.translations);
  return (
    ids.find((id) => id === name) ??
    ids.find(matches) ??
    ids.find((id) => languages.some((language) => matches(translate(profile, language, id))))
  );
}
