import "./card.css";
import type { Node, NodeProps } from "@xyflow/react";
import { Minus, Play } from "lucide-react";
import { type MouseEvent, memo, type ReactNode, useEffect, useRef } from "react";
import type { Card } from "../layout/types.ts";
import { inspect, setFolded } from "../state/navigation.ts";
import { setState, useViewer } from "../state/store.ts";
import { KindIcon } from "../ui/kinds.tsx";
import { handleCardKey } from "./card-keys.ts";
import type { CardText } from "./card-text.ts";

export type CardNode = Node<{
  card: Card;
  text: CardText;
  /** Undefined while nothing is being looked for. */
  isMatch: boolean | undefined;
  isTabStop: boolean;
  /** Its fold hides the active task. */
  hidesActive: boolean;
}>;

export const CardView = memo(function CardView({ id, data }: NodeProps<CardNode>): ReactNode {
  const { card, text, isMatch, isTabStop, hidesActive } = data;
  const { node, isFaded, hiddenCount } = card.tree.data;
  const isSelected = useViewer((state) => state.selectedId === id);
  const focusRequest = useViewer(({ reveal }) => reveal?.id === id && reveal.takesFocus && reveal);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!focusRequest) return;
    element.current?.focus({ preventScroll: true });
    // Cleared, or the card would take the focus again whenever it scrolls back into view.
    focusRequest.takesFocus = false;
  }, [focusRequest]);

  const canFold = hiddenCount > 0 || card.tree.children !== undefined;
  const toggleFold = (event: MouseEvent): void => {
    event.stopPropagation();
    setFolded([id], hiddenCount === 0);
  };
  return (
    <div
      ref={element}
      className="card"
      role="treeitem"
      tabIndex={isTabStop ? 0 : -1}
      aria-level={card.tree.depth + 1}
      aria-selected={isSelected}
      aria-expanded={canFold ? hiddenCount === 0 : undefined}
      data-kind={text.kind}
      data-heading={card.isHeading}
      data-faded={isFaded || undefined}
      data-match={isMatch}
      title={node.notes ? `${node.label}\n\n${node.notes}` : node.label}
      onClick={() => inspect(id)}
      onKeyDown={(event) => handleCardKey(event, card.tree)}
      onFocus={({ target }) => target.matches(":focus-visible") && followFocus(id)}
      onBlur={() => setState({ hoveredId: undefined })}
      onPointerEnter={() => setState({ hoveredId: id })}
      onPointerLeave={() => setState({ hoveredId: undefined })}
    >
      <KindIcon kind={text.kind} />
      <span className="card-label" style={{ WebkitLineClamp: text.labelLines }}>
        {node.label}
      </span>
      <span className="card-facts">
        {text.facts.map((fact) => (
          <span key={fact.text} className={`tone-${fact.tone}`} title={fact.title}>
            {fact.text}
          </span>
        ))}
      </span>
      {canFold && (
        <button
          type="button"
          className="fold nopan"
          tabIndex={-1}
          title={
            hiddenCount > 0
              ? `Unfold ${hiddenCount}${hidesActive ? ", with the active task" : ""}`
              : "Fold"
          }
          data-active={hidesActive || undefined}
          onClick={toggleFold}
        >
          {hidesActive && (
            <Play size={8} fill="currentcolor" role="img" aria-label="Holds the active task" />
          )}
          {hiddenCount > 0 ? `+${hiddenCount}` : <Minus size={10} />}
        </button>
      )}
    </div>
  );
});

/** Tab may land on a card that is out of view. */
function followFocus(id: string): void {
  setState({ hoveredId: id, cursorId: id, reveal: { id } });
}
