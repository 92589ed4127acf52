import { type Mindmap, nodeOf } from "@x/mindmap";
import { ChevronDown, ChevronUp, Search } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { goTo, reveal } from "../state/navigation.ts";
import { fileMatching } from "../state/search.ts";
import { setState, useViewer } from "../state/store.ts";
import { IconButton } from "../ui/controls.tsx";

export function Find({ map, found }: { map: Mindmap; found: string[] }): ReactNode {
  const query = useViewer((state) => state.query);
  const hasOtherMaps = useViewer((state) => (state.rows?.length ?? 0) > 1);
  const place = useViewer((state) => found.indexOf(state.selectedId ?? ""));

  const step = (isBack: boolean): void => {
    const id = found.at(isBack ? Math.max(place, 0) - 1 : (place + 1) % found.length)!;
    goTo(id, { path: fileMatching(nodeOf(map, id)!, query) });
  };
  const searchAll = (): void => setState({ areSessionsOpen: true, sessionSearch: query });
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === "Enter" && found.length > 0) step(event.shiftKey);
    else if (event.key === "Enter" && hasOtherMaps) searchAll();
    else if (event.key === "Escape") {
      setState({ query: "" });
      if (place >= 0) reveal(found[place]!, { takesFocus: true });
      else event.currentTarget.blur();
    }
  };
  const count = place >= 0 ? `${place + 1} of ${found.length}` : `${found.length || "None"} found`;
  return (
    <div className="find">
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
      {found.length > 0 && (
        <>
          <IconButton Icon={ChevronUp} label="Previous match" onClick={() => step(true)} />
          <IconButton Icon={ChevronDown} label="Next match" onClick={() => step(false)} />
        </>
      )}
      {query.trim() && hasOtherMaps && (
        <button type="button" className="button quiet" onClick={searchAll}>
          All maps
        </button>
      )}
    </div>
  );
}
