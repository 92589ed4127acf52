import { LIMITS } from "../limits.ts";
import { findByName } from "../profile/names.ts";
import { finiteNumber, mapOf, name, numberIn, optional, text, unknownName } from "../shape.ts";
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

const DEFAULT_SETTLE_FRACTION = 0.6;

const context = optional(text, "");
const intensity = optional(numberIn(0, LIMITS.intensity), 1);
const severity = optional(numberIn(-LIMITS.severity, LIMITS.severity), 0);
const amount = numberIn(-LIMITS.injectAmount, LIMITS.injectAmount);
const amounts = mapOf(amount, LIMITS.hormones);
const fraction = optional(numberIn(0, 1), DEFAULT_SETTLE_FRACTION);
const contactStrength = optional(finiteNumber, 1);
const strainStrength = optional(numberIn(0, LIMITS.magnitude), 1);
const hours = optional(numberIn(0, LIMITS.days * 24), 1);
const OPS = "event inject stimulus note settle contact strain rest suspend resume".split(" ");

export type CheckedAction = ReturnType<typeof checkAction>;

/** Refuses a bad action before anything has changed, and resolves its names and defaults. */
export function checkAction(model: Model, action: Action) {
  switch (action.op) {
    case "event": {
      const kind = String(action.name).normalize();
      const event = model.events.get(kind);
      if (!event) throw unknownName("event", action.name, model.events.keys());
      const scale = intensity(action.intensity, "The intensity");
      const note = context(action.context, "The context");
      return { op: "stimulus" as const, kind, context: note, scale, ...event };
    }
    case "stimulus":
    case "note": {
      const wanted = action.op === "note" ? {} : amounts(action.amounts, "The amounts");
      return {
        op: "stimulus" as const,
        kind: name(action.name, "The kind"),
        context: context(action.context, "The context"),
        scale: 1,
        effects: Object.entries(wanted).map(
          ([id, by]) => [hormoneOf(model, id).index, by] as const,
        ),
        severity: severity(action.severity, "The severity"),
        fatigue: 0,
        bond: 0,
      };
    }
    case "inject":
      return {
        op: action.op,
        hormone: hormoneOf(model, action.name),
        amount: amount(action.amount, "The amount"),
        context: context(action.context, "The context"),
      };
    case "settle":
      return { op: action.op, amount: fraction(action.amount, "The fraction") };
    case "contact":
      return { op: action.op, amount: contactStrength(action.amount, "The strength") };
    case "strain":
      return { op: action.op, amount: strainStrength(action.amount, "The strength") };
    case "rest":
      return { op: action.op, amount: hours(action.amount, "The hours") };
    case "suspend":
    case "resume":
      return { op: action.op };
    default:
      throw unknownName("op", (action as { op: string }).op, OPS);
  }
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
