import { safeLine } from "@x/text";
import type { Dominant, Snapshot } from "../engine/snapshot.ts";
import { fixed } from "../figures.ts";
import { mismatch } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { translate } from "../profile/names.ts";
import { dayPart } from "./day-part.ts";
import { LANGUAGES, type Language, WORDING } from "./wording.ts";

export interface PromptOptions {
  /** Default: `en`. */
  language?: Language;
  /** Who the bond is with. */
  partner?: string;
  /** Whether to show the levels, and the guidance. Default: both. */
  levels?: boolean;
  guidance?: boolean;
}

/** Where a state becomes worth a mention. */
const NOTICEABLE = 0.8;

/** A state above one of these is in that band. */
export const BANDS: { readonly raised: number; readonly high: number } = { raised: 1.2, high: 2 };

/** Whether no negative state is raised. */
export function isNormal(snapshot: Snapshot): boolean {
  return snapshot.dominantNegative[1] <= BANDS.raised;
}

/** Writes a snapshot as a block for a system prompt. */
export class PromptRenderer {
  readonly #defaults: PromptOptions;

  constructor(defaults: PromptOptions = {}) {
    this.#defaults = defaults;
  }

  render(snapshot: Snapshot, options: PromptOptions = {}): string {
    const chosen = { ...this.#defaults, ...options };
    const language = chosen.language ?? "en";
    if (!LANGUAGES.includes(language))
      throw mismatch("The language", `one of ${LANGUAGES.join(", ")}`, language);
    const block = new Block(snapshot, language);
    return (snapshot.profile.prompt === "bands" ? block.bands() : block.full(chosen)).join("\n");
  }
}

class Block {
  readonly #snapshot: Snapshot;
  readonly #language: Language;
  readonly #words: (typeof WORDING)[Language];

  constructor(snapshot: Snapshot, language: Language) {
    this.#snapshot = snapshot;
    this.#language = language;
    this.#words = WORDING[language];
  }

  /** It has no figures, so the text stays the same, and a prompt cache valid, until a state changes band. */
  bands(): string[] {
    const words = this.#words;
    const lines = this.#snapshot.profile.states.flatMap(({ name, description }) => {
      const value = this.#snapshot.states[name]!;
      if (value <= BANDS.raised) return [];
      return `${this.#displayed(name)} ${value > BANDS.high ? words.high : words.raised}${this.#description(": ", description)}`;
    });
    return [words.header, ...(lines.length > 0 ? lines : [words.steady]), words.shortClosing];
  }

  full({ partner, levels = true, guidance = true }: PromptOptions): string[] {
    const words = this.#words;
    const { hour, sessionMinutes, fatigue, hormones } = this.#snapshot;
    const time = `${words.dayParts[dayPart(hour)]} (${String(hour).padStart(2, "0")}:00)`;
    const figures = Object.entries(hormones).map(
      ([id, level]) => `${capitalised(this.#displayed(id))} ${fixed(level, 1)}`,
    );
    const section = (title: string, lines: string[]): string[] =>
      lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
    return [
      words.header,
      `${time} | ${words.session} ${Math.floor(sessionMinutes)}min | ${words.fatigue} ${fixed(fatigue, 0)}`,
      ...section(words.levels, levels ? [figures.join(" | ")] : []),
      ...section(words.states, this.#states()),
      ...section(
        words.guidance,
        guidance ? this.#guidance(partner).map((line) => `→ ${line}`) : [],
      ),
      "",
      words.closing,
    ];
  }

  #states(): string[] {
    const { profile, states } = this.#snapshot;
    const width = Math.max(11, ...profile.states.map(({ name }) => this.#displayed(name).length));
    return profile.states.map(
      ({ name, description }) =>
        `${this.#displayed(name).padEnd(width)} ${fixed(states[name]!, 2).padStart(5)}${this.#description("  — ", description)}`,
    );
  }

  #guidance(partner: string | undefined): string[] {
    const words = this.#words;
    const {
      dominantPositive: good,
      dominantNegative: bad,
      bond,
      awayDays,
      profile,
    } = this.#snapshot;
    const lines: string[] = [];
    if (good[1] > NOTICEABLE) lines.push(this.#mention(good));
    // Naming only the good state would mislead when a bad one is about as strong.
    if (bad[1] > Math.min(BANDS.raised, Math.max(NOTICEABLE, 0.9 * good[1])))
      lines.push(this.#mention(bad));
    if (profile.bond && bond !== 0) {
      const whom = partner ? ` ${words.with} ${safeLine(partner, 80)}` : "";
      lines.push(`${capitalised(this.#displayed(profile.bond.name))}${whom}: ${fixed(bond, 0)}`);
    }
    if (awayDays !== undefined) lines.push(words.back(awayDays.toFixed(1)));
    return lines;
  }

  #mention([name, value]: Dominant): string {
    const { description } = this.#snapshot.profile.states.find((state) => state.name === name)!;
    const degree = value > BANDS.high ? this.#words.strong : this.#words.noticeable;
    return `${this.#displayed(name)} (${fixed(value, 2)}) ${degree}${this.#description(": ", description).replace(/\.?$/, ".")}`;
  }

  #description(separator: string, description: string): string {
    return description ? separator + capitalised(this.#displayed(description, 120)) : "";
  }

  #displayed(original: string, length: number = LIMITS.nameLength): string {
    return safeLine(translate(this.#snapshot.profile, this.#language, original), length);
  }
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
