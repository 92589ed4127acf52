import type { Code } from "../code/features.ts";
import { isHarmlessVariant } from "../code/harmless.ts";
import { lex } from "../code/lexer.ts";
import { type Alarm, rankAlarms } from "../reflex/alarm.ts";
import { MAX_CHANGED_TOKENS } from "../reflex/hunks.ts";
import { isGuess } from "../store/events.ts";
import type { Ledger } from "../store/ledger.ts";
import { PUNISHMENT, REWARD, weightAfter } from "../store/synapses.ts";
import { alarmOf, type Hit, recall, type Scope } from "./recall.ts";

export interface Verdict {
  status: "avoid" | "safe" | "neutral";
  /** 1 is neutral; 0.775 is a known bug, and 1.15 known good code. Repeats take it further. */
  valence: number;
  confidence: number;
  /** To the nearest remembered bug or failure; 0 when none is near. */
  similarity: number;
  /** Closest first. There are some exactly when the status is `avoid`. */
  alarms: Alarm[];
  /**
   * A failure that this code resembles, and whose fix is unknown or only a guess. The code may be
   * that fix, or may still hold the bug, even if it is `safe`.
   */
  similarFailure?: { id: string; error: string; hasGuessedFix: boolean };
}

const likenessToBug = ({ match }: Hit) => match.toBug ?? match.similarity;

export function checkCode(ledger: Ledger, scope: Scope, code: Code): Verdict {
  const { bugs, others, successes } = recall(ledger, scope, code);
  const near = others
    .filter(({ match }) => match.resembles !== "either")
    .sort((a, b) => likenessToBug(b) - likenessToBug(a));
  const hits = bugs.length > 0 || successes > 0 ? bugs : unmended(near, code);
  const alarms = rankAlarms(hits.map((hit) => alarmOf(hit, code)));
  if (alarms.length > 0) {
    const { row } = hits.find((hit) => hit.row.id === alarms[0]!.lessonId)!;
    const failure = row.origin === null ? undefined : ledger.find(row.project, row.origin);
    return verdictOf(alarms, Math.max(row.times, failure?.times ?? 0));
  }

  const doubt = near.find(({ record }) => record.type !== "lesson" || isGuess(record));
  const fix = near.find(({ record }) => record.type === "lesson" && !isGuess(record));
  const toFix = fix?.match.similarity ?? 0;
  const reward = REWARD * (successes || (toFix > (doubt?.match.similarity ?? 0) ? toFix : 0));
  const valence = weightAfter(reward);
  return {
    status: reward > 0 ? "safe" : "neutral",
    valence,
    confidence: Math.min(1, reward),
    similarity: near[0] ? likenessToBug(near[0]) : 0,
    alarms,
    similarFailure: doubt && {
      id: doubt.row.id,
      error: doubt.record.error,
      hasGuessedFix: doubt.record.type === "lesson" || doubt.row.state === "fixed",
    },
  };
}

/** The verdict that goes with these alarms, if the first one's bug was met so many `times`. */
export function verdictOf(alarms: Alarm[], times = 1): Verdict {
  const similarity = alarms[0]?.similarity ?? 0;
  return {
    status: alarms.length > 0 ? "avoid" : "neutral",
    valence: weightAfter(-PUNISHMENT * similarity * times),
    confidence: similarity,
    similarity,
    alarms,
  };
}

/** The failures that the code differs from in nothing that could have mended them. */
function unmended(near: Hit[], { tokens }: Code): Hit[] {
  if (tokens.length > MAX_CHANGED_TOKENS) return [];
  // Unless just such a change is what was seen to pass.
  const passed = new Set(near.map(({ row }) => row.origin));
  return near.filter(
    ({ record }) =>
      record.type === "failure" &&
      !record.truncated &&
      !passed.has(record.id) &&
      isHarmlessVariant(lex(record.code, record.dialect), tokens),
  );
}
