import { CircleAlert, X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { setState, useViewer } from "../state/store.ts";
import { IconButton } from "./controls.tsx";

const SHOWN_MS = 10_000;

const dismiss = (): void => setState({ toast: undefined });

export function Toast(): ReactNode {
  const toast = useViewer((state) => state.toast);
  useEffect(() => {
    if (!toast || toast.failed) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  const undo = (): void => {
    dismiss();
    toast?.undo?.();
  };
  return (
    <div aria-live="polite">
      {toast && (
        <div className="toast">
          {toast.failed && <CircleAlert size={15} className="tone-bad" aria-label="Error" />}
          <span>{toast.text}</span>
          {toast.undo && (
            <button type="button" className="button" onClick={undo}>
              Undo
            </button>
          )}
          <IconButton Icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
