import type { Progress } from "@x/mindmap";
import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";

interface IconButtonProps extends ComponentProps<"button"> {
  Icon: LucideIcon;
  label: string;
  /** Shows the label too, where there is room. */
  isLabelled?: boolean;
}

export function IconButton({ Icon, label, isLabelled, ...rest }: IconButtonProps): ReactNode {
  return (
    <button type="button" className="button quiet" aria-label={label} title={label} {...rest}>
      <Icon size={15} />
      {isLabelled && <span className="when-roomy">{label}</span>}
    </button>
  );
}

export function Segments<Value extends string>(props: {
  label: string;
  choices: Record<Value, ReactNode>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}): ReactNode {
  return (
    <fieldset className="segments" aria-label={props.label}>
      {(Object.keys(props.choices) as Value[]).map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => value !== props.value && props.onChange(value)}
        >
          {props.choices[value]}
        </button>
      ))}
    </fieldset>
  );
}

export function ProgressBar({ progress }: { progress: Progress }): ReactNode {
  const { completed, total, percent } = progress;
  if (total === 0) return null;
  return (
    <span className="progress" title={`${completed} of ${total} tasks done (${percent}%)`}>
      <progress value={completed} max={total} aria-label="Tasks done" />
      {completed}/{total}
    </span>
  );
}

const PAGE_SIZE = 50;

/** A list that grows by a page at a time. `children` makes the items that are shown. */
export function Paged<Item>(props: {
  items: readonly Item[];
  /** How many to show at first, if not a page. */
  first?: number;
  /** The index of an item that must be among them. */
  including?: number;
  children(shown: Item[]): ReactNode;
}): ReactNode {
  const { first = PAGE_SIZE, including = -1 } = props;
  const [count, setCount] = useState(first);
  if (including >= count) setCount(including + first);
  const left = props.items.length - count;
  return (
    <>
      {props.children(props.items.slice(0, count))}
      {left > 0 && (
        <button type="button" className="button more" onClick={() => setCount(count + PAGE_SIZE)}>
          Show {Math.min(left, PAGE_SIZE)} more of {left}
        </button>
      )}
    </>
  );
}
