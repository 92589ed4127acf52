import { CHANGE_GLYPHS, CHANGE_KINDS, VERDICT_MEANINGS, VERDICTS } from "@x/mindmap";
import type { ReactNode, Ref } from "react";
import { VerdictPill } from "../review/evidence.tsx";
import { CHANGE_TONES, MARKS, UNSURE } from "../ui/changes.ts";
import { KINDS, type Kind, KindIcon } from "../ui/kinds.tsx";

const KEYS = {
  "/": "Find",
  "Enter, Shift+Enter": "Next or previous match",
  Esc: "Clear",
  "Alt+↑, Alt+↓": "Previous or next session",
  "[, ]": "Show or hide the sessions, the panel",
  "j, k": "In the review: next or previous task",
  "Shift+click": "On a line number: widen a comment to that line",
  "←, ↑, ↓, →": "On a card: walk the tree",
  "Enter, Space": "On a card: inspect",
  "-, +": "On a card: fold, unfold",
  "Shift+↑, Shift+↓": "On a card: reorder",
};

export function Legend({ ref }: { ref: Ref<HTMLDialogElement> }): ReactNode {
  return (
    <dialog id="legend" ref={ref} className="legend" aria-label="Legend and keys" closedby="any">
      <form method="dialog">
        <h2>Legend and keys</h2>
        <button type="submit" className="button">
          Close
        </button>
      </form>
      <h3>Cards</h3>
      <ul>
        {(Object.keys(KINDS) as Kind[]).map((kind) => (
          <li key={kind}>
            <KindIcon kind={kind} isDecoration /> {KINDS[kind].name}
          </li>
        ))}
      </ul>
      <h3>Verdicts</h3>
      <dl>
        {VERDICTS.map((verdict) => (
          <div key={verdict}>
            <dt>
              <VerdictPill verdict={verdict} />
            </dt>
            <dd>{VERDICT_MEANINGS[verdict]}.</dd>
          </div>
        ))}
      </dl>
      <h3>Changed symbols</h3>
      <ul>
        {CHANGE_KINDS.map((kind) => (
          <li key={kind}>
            <span className={`glyph tone-${CHANGE_TONES[kind]}`}>{CHANGE_GLYPHS[kind]}</span> {kind}
          </li>
        ))}
      </ul>
      <h3>Marks on a file</h3>
      <dl>
        {[...Object.values(MARKS), UNSURE].map(({ name, meaning }) => (
          <div key={name}>
            <dt>
              <span className="pill warn">{name}</span>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <h3>Keys</h3>
      <dl>
        {Object.entries(KEYS).map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              {keys.split(", ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}
