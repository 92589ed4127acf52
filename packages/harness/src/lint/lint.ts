import type { Operation } from "../operation.ts";
import { type Finding, groupByKeys } from "./finding.ts";
import { checkForm } from "./form.ts";
import { checkRetrieval } from "./retrieval.ts";
import { checkSameness } from "./sameness.ts";

/**
 * Runs the mechanical checks on `operations`. They are compared with each other and with
 * `neighbours`, the rest of the library that they will be served from, which is not reported on.
 */
export function lintOperations(
  operations: readonly Operation[],
  neighbours: readonly Operation[] = [],
): Finding[] {
  const ids = new Set(operations.map(({ id }) => id));
  const all = [...operations, ...neighbours.filter(({ id }) => !ids.has(id))];
  const byMode = groupByKeys(all, ({ mode }) => [mode]);
  const modes = new Set(operations.map(({ mode }) => mode));
  return [
    ...operations.flatMap(checkForm),
    ...checkSameness(all),
    ...[...modes].flatMap((mode) => checkRetrieval(byMode.get(mode)!)),
  ]
    .filter(({ id }) => ids.has(id))
    .sort((a, b) => a.id.localeCompare(b.id));
}
