import { FLAG_TITLES, type Flag, flagFacts, isOpenFlag } from "@x/mindmap";
import { Flag as FlagIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "../ui/kinds.tsx";

function flagTone(flag: Flag): Tone {
  if (!isOpenFlag(flag)) return "plain";
  return flag.kind === "bug-back" ? "bad" : "warn";
}

export function flagPlace({ path, line }: Flag): string | undefined {
  return path && line ? `${path}:${line}` : path;
}

/**
 * With `onShow` the note links to the flag's file and line. Leave it out where the note is shown at
 * that line.
 */
export function FlagNote({ flag, onShow }: { flag: Flag; onShow?(): void }): ReactNode {
  return (
    <div className={`flag ${flagTone(flag)}`} role="note">
      <FlagIcon size={14} />
      <p className="prose">
        <strong>{FLAG_TITLES[flag.kind]}.</strong> {[flag.detail, ...flagFacts(flag)].join(" ")}{" "}
        {onShow && flag.path && (
          <button type="button" className="link" onClick={onShow}>
            <code>{flagPlace(flag)}</code>
          </button>
        )}
      </p>
    </div>
  );
}
