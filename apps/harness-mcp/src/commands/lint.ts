import { type Finding, lintOperations, OperationLibrary } from "@x/harness";
import { scanOperations } from "@x/harness/node";
import { colors, print } from "@x/server-kit/cli";
import { plural, terminalSafe } from "@x/text";
import type { Flags } from "../flags.ts";

export async function lint(paths: string[], flags: Flags): Promise<void> {
  const scans = [...new Set([...paths, ...(flags.library ?? [])])].map(scanOperations);
  const bundled = await new OperationLibrary().list();
  const operations = scans.length > 0 ? scans.flatMap((scan) => scan.operations) : bundled;
  const unreadable = scans
    .flatMap((scan) => scan.problems)
    .map(({ id, message }): Finding => ({ id, rule: "format", severity: "error", message }));

  const findings = [...unreadable, ...lintOperations(operations, bundled)];
  const checked = operations.length + unreadable.length;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  const totals = `${plural(checked, "operation")}: ${plural(errors, "error")}, ${plural(warnings, "warning")}`;

  print(flags, { operations: checked, errors, warnings, findings }, () =>
    [...findings.map(describe), totals].join("\n"),
  );
  if (errors > 0) process.exitCode = 1;
}

function describe({ id, rule, severity, message }: Finding): string {
  const mark = (severity === "error" ? colors.red : colors.yellow)(severity);
  return `${terminalSafe(id)}: ${mark}: ${terminalSafe(message)} ${colors.dim(`(${rule})`)}`;
}
