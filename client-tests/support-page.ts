import { DRIVERS } from "./drivers/index.ts";
import { FEATURES, type FeatureName } from "./features.ts";

const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;

/** docs/clients.md. A "Yes" is a test that must pass. */
export function supportPage(): string {
  const reasons: string[] = [];
  const rows = Object.entries(FEATURES).map(([name, { title }]) => {
    const cells = DRIVERS.map(({ lacks }) => {
      const reason = lacks[name as FeatureName];
      if (!reason) return "Yes";
      if (!reasons.includes(reason)) reasons.push(reason);
      const word = reason.startsWith("Not run") ? "Not run" : "No";
      return `${word} (${reasons.indexOf(reason) + 1})`;
    });
    return row([title, ...cells]);
  });
  return `# What works in which client

Each "Yes" is a test that runs the real client, headless, against a scripted model, and looks at what the model was sent. \`pnpm test:clients\` runs them, and with \`--update\` writes this page. [How they work](../client-tests/README.md).

${row(["", ...DRIVERS.map(({ label, version }) => `${label} ${version}`)])}
${"|---".repeat(DRIVERS.length + 1)}|
${rows.join("\n")}

${reasons.map((reason, at) => `${at + 1}. ${reason}`).join("\n")}

Cursor has hooks too, but cannot be run against a scripted model: its support follows its documentation. No client's interactive screen is tested. [What install does](install.md#what-each-client-cannot-do) has each client's other limits.
`;
}
