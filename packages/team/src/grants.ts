/**
 * The SQL that lets a role read a team's database, or also write to it. A writer changes tables only
 * through the schema's functions, so it can add entries and tombstones, and alter nothing.
 */
export function grantSql(role: string, access: "read" | "write"): string {
  const name = `"${role.replaceAll('"', '""')}"`;
  return [
    `GRANT USAGE ON SCHEMA hindbrain TO ${name};`,
    `GRANT SELECT ON ALL TABLES IN SCHEMA hindbrain TO ${name};`,
    ...(access === "write"
      ? [`GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA hindbrain TO ${name};`]
      : []),
  ].join("\n");
}
