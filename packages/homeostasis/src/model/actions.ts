import { mapOf, name, numberArgument, numberIn, parse, text, unknownName } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { findByName } from "../profile/names.ts";
import type { Model } from "./model.ts";

/** Something that is done to a state. */
export type Action<Hormone extends string = string, Event extends string = string> =
  | { op: "event"; name: Event; intensity?: number; context?: string }
  | { op: "inject"; name: Hormone; amount: number; context?: string }
  | {
      op: "stimulus";
      name: string;
      amounts: { [Id in Hormone]?: number };
      severity?: number;
      context?: string;
    }
  | { op: "note"; name: string; severity?: number; context?: string }
  /** `amount` is a fraction for `settle`, hours for `rest`, and otherwise a strength. */
  | { op: "settle" | "contact" | "strain" | "rest"; amount?: number }
  | { op: "suspend" | "resume" };

/** For each action that takes only an amount: what it is called, its default and its range. */
const AMOUNTS = {
  settle: ["The fraction", 0.6, 0, 1],
  contact: ["The strength", 1, -LIMITS.magnitude, LIMITS.magnitude],
  strain: ["The strength", 1, 0, LIMITS.magnitude],
  rest: ["The hours", 1, 0, LIMITS.days * 24],
} as const;

const OPS = "event inject stimulus note settle contact strain rest suspend resume".split(" ");

export type CheckedAction = ReturnType<typeof checkAction>;

/** Refuses a bad action before anything has changed, and resolves its names and defaults. */
export function checkAction(model: Model, action: Action) {
  switch (action.op) {
    case "event": {
      const kind = String(action.name).normalize();
      const event = model.events.get(kind);
      if (!event) throw unknownName("event", action.name, model.events.keys());
      const scale = numberArgument(action.intensity ?? 1, "The intensity", 0, LIMITS.intensity);
      return { op: "stimulus" as const, kind, context: contextOf(action), scale, ...event };
    }
    case "stimulus":
    case "note": {
      const wanted = action.op === "note" ? {} : amountsOf(action);
      return {
        op: "stimulus" as const,
        kind: parse(name, action.name, "The kind"),
        context: contextOf(action),
        scale: 1,
        effects: Object.entries(wanted).map(
          ([id, by]) => [hormoneOf(model, id).index, by] as const,
        ),
        severity: numberArgument(
          action.severity ?? 0,
          "The severity",
          -LIMITS.severity,
          LIMITS.severity,
        ),
        fatigue: 0,
        bond: 0,
      };
    }
    case "inject":
      return {
        op: action.op,
        hormone: hormoneOf(model, action.name),
        amount: numberArgument(
          action.amount,
          "The amount",
          -LIMITS.injectAmount,
          LIMITS.injectAmount,
        ),
        context: contextOf(action),
      };
    case "settle":
    case "contact":
    case "strain":
    case "rest": {
      const [subject, fallback, min, max] = AMOUNTS[action.op];
      return {
        op: action.op,
        amount: numberArgument(action.amount ?? fallback, subject, min, max),
      };
    }
    case "suspend":
    case "resume":
      return { op: action.op };
    default:
      throw unknownName("op", (action as { op: string }).op, OPS);
  }
}

function contextOf({ context }: { context?: string }): string {
  return parse(text, context ?? "", "The context");
}

function amountsOf({ amounts }: { amounts: unknown }): Record<string, number> {
  const amount = numberIn(-LIMITS.injectAmount, LIMITS.injectAmount);
  return parse(mapOf(amount, LIMITS.hormones), amounts, "The amounts");
}

/** What a chart calls an action. */
export function labelOf(action: CheckedAction): string {
  if (action.op === "inject") return `inject ${action.hormone.id}`;
  return action.op === "stimulus" ? action.kind : action.op;
}

/** By its id, or by the name that is displayed for it. */
export function hormoneOf(model: Model, id: string) {
  const hormone = model.byId.get(findByName(model.profile, [...model.byId.keys()], id) ?? "");
  if (!hormone) throw unknownName("hormone", id, model.byId.keys());
  return hormone;
}
