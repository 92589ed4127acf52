import { Search } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { reveal, select } from "../state/navigation.ts";
import { setState, useViewer } from "../state/store.ts";

export function Find({ found }: { found: string[] }): ReactNode {
  const query = useViewer((state) => state.query);
  const place = useViewer((state) => found.indexOf(state.selectedId ?? ""));

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === "Enter" && found.length > 0) {
      const id = found.at(event.shiftKey ? Math.max(place, 0) - 1 : (place + 1) % found.length)!;
      select(id);
      reveal(id);
    } else if (event.key === "Escape") {
      setState({ query: "" });
      if (place >= 0) reveal(found[place]!, { takesFocus: true });
      else event.currentTarget.blur();
    }
  };
  const count = place >= 0 ? `${place + 1} of ${found.length}` : `${found.length || "None"} found`;
  return (
    <label className="field search">
      <Search size={14} />
      <input
        id="find"
        aria-label="Find"
        placeholder="Find"
        title="Find a label, note, path, symbol or id"
        autoComplete="off"
        spellCheck={false}
        value={query}
        onChange={({ target }) => setState({ query: target.value, highlight: undefined })}
        onKeyDown={onKeyDown}
      />
      <span aria-live="polite">{query.trim() ? count : <kbd>/</kbd>}</span>
    </label>
  );
}
