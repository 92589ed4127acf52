import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@x/testing";
import { usePostgres } from "@x/testing/database";
import { expect, test, vi } from "vitest";
import { machine, syncAll, teamOf } from "./fixtures/machine.ts";
import { grantSql } from "./index.ts";

const server = usePostgres();
let roles = 0;

async function newTeam() {
  const postgres = await server();
  const url = await postgres.newDatabase();
  const [owner] = await teamOf(url, 1);
  async function newRole(access?: "read" | "write") {
    const role = `role${++roles}`;
    const grants = access ? grantSql(role, access) : "";
    await postgres.sql(url, `CREATE ROLE ${role} LOGIN PASSWORD 'hush'; ${grants}`);
    return url.replace(/\/\/.*@/, `//${role}:hush@`);
  }
  return { postgres, url, owner, newRole };
}

async function failureAt(url: string) {
  const { team } = await machine(url, "stranger");
  const { code, message } = await team.join().catch((error) => error);
  expect(message).not.toMatch(/hush|owners-password/);
  return `${code}: ${message}`;
}

test("a writing role can add entries and alter none; a reading role follows", async () => {
  const { postgres, owner, newRole } = await newTeam();
  const [writing, reading] = [await newRole("write"), await newRole("read")];
  const [writer, reader] = [await machine(writing, "writer"), await machine(reading, "reader")];
  for (const { team } of [writer, reader]) await team.join();
  await writer.teach(1);
  await reader.teach(2);
  await syncAll([writer, reader, owner]);
  expect([await reader.warns(1), await owner.warns(2)]).toEqual([true, false]);
  expect(await reader.team.sync()).toMatchObject({ canWrite: false });
  expect(reader.team.backlog().unsent).toBeGreaterThan(0);
  const { members } = await reader.team.status();
  expect(members.map(({ person }) => person).sort()).toEqual(["member0", "writer"]);
  await expect(postgres.sql(writing, "DELETE FROM hindbrain.entries")).rejects.toThrow("denied");
  const push = "SELECT hindbrain.push(1, 'lessons', '[]')";
  await expect(postgres.sql(reading, push)).rejects.toThrow("denied");
});

test("each mistake in the way in is named, with its fix and without the password", async () => {
  const { postgres, url, newRole } = await newTeam();
  expect(await failureAt(url.replace("owners-password", "hush"))).toMatch(
    /^team_login: postgres:\/\/owner@127.0.0.1:\d+\/team\d+ refused the login: password authentication failed/,
  );
  expect(await failureAt(url.replace(":owners-password", ""))).toContain("it wants a password");
  expect(await failureAt(`${url}x`)).toMatch(/^team_no_database: .* does not exist/);
  const ungranted = await newRole();
  expect(await failureAt(ungranted)).toContain(`GRANT USAGE ON SCHEMA hindbrain TO "role${roles}"`);
  const empty = new URL(new URL(await postgres.newDatabase()).pathname, ungranted).href;
  expect(await failureAt(empty)).toContain("needs the database's owner");
  expect(await failureAt(`${url}?sslmode=verify-full`)).toContain("does not offer TLS");
  await postgres.sql(url, "UPDATE hindbrain.version SET version = 99");
  expect(await failureAt(url)).toContain("newer version");
});

test("a sync makes neither the schema nor the project", async () => {
  const { postgres, url } = await newTeam();
  await postgres.sql(url, "UPDATE hindbrain.projects SET name = 'another'");
  for (const address of [url, await postgres.newDatabase()]) {
    const { team, teach } = await machine(address, "agent");
    await teach(1);
    await expect(team.sync()).rejects.toMatchObject({ code: "team_not_joined" });
  }
  expect(await postgres.sql(url, "SELECT count(*) FROM hindbrain.entries")).toBe("0");
});

test("several first joins at once make one schema", async () => {
  const postgres = await server();
  const url = await postgres.newDatabase();
  const members = [await machine(url, "a"), await machine(url, "b"), await machine(url, "c")];
  await Promise.all(members.map(({ team }) => team.join()));
  expect(await postgres.sql(url, "SELECT count(*) FROM hindbrain.projects")).toBe("1");
});

test("an entry that commits late is not skipped", async () => {
  const { postgres, url, owner } = await newTeam();
  const reader = await machine(url, "reader");
  const tombstone = { origin: "slow", number: 1, kind: "forgotten", subject: "0123456789ab" };
  const batch = JSON.stringify([{ ...tombstone, format: 1, body: "{}" }]);
  await postgres.sql(url, "CREATE TABLE go ()");
  const slow = postgres.sql(
    url,
    `SELECT hindbrain.push(1, 'lessons', '${batch}');
     DO $$ BEGIN WHILE NOT EXISTS (SELECT FROM go) LOOP PERFORM pg_sleep(0.02); END LOOP; END $$`,
  );
  const waiting = (type: string) => () =>
    postgres.sql(url, `SELECT 1 FROM pg_stat_activity WHERE wait_event = '${type}'`);
  await vi.waitUntil(waiting("PgSleep"), { timeout: 100_000 });
  await owner.teach(1);
  const quick = owner.team.sync();
  await vi.waitUntil(waiting("transactionid"), { timeout: 100_000 });
  await reader.team.sync();
  await postgres.sql(url, "INSERT INTO go DEFAULT VALUES");
  await Promise.all([slow, quick]);
  await reader.team.sync();
  expect(await reader.memory.forgottenAmong([tombstone.subject])).toHaveLength(1);
  expect(await reader.warns(1)).toBe(true);
});

test("while the database is down, work goes on; a follower catches up when it is back", async () => {
  const { postgres, url, owner } = await newTeam();
  const other = await machine(url, "other");
  await owner.team.sync();
  await postgres.crash();
  await owner.teach(1);
  await expect(owner.team.sync()).rejects.toMatchObject({ code: "team_unreachable" });
  const stop = new AbortController();
  const errors = [];
  const options = { signal: stop.signal, onSync: (error) => error && errors.push(error) };
  const following = [owner, other].map(({ team }) => team.follow(options));
  await vi.waitUntil(() => errors.length >= 2, { timeout: 100_000 });
  await postgres.start();
  await vi.waitUntil(() => other.warns(1), { timeout: 100_000 });
  stop.abort();
  await Promise.all(following);
});

test("a certificate is verified against the authority that the URL names", async () => {
  const { postgres, url } = await newTeam();
  const [key, certificate] = ["key", "pem"].map((name) => join(scratchFolder(), name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2";
  const subject = "-subj /CN=localhost -addext subjectAltName=DNS:localhost";
  const files = ["-keyout", key, "-out", certificate];
  execFileSync("openssl", [...`${request} ${subject}`.split(" "), ...files], { stdio: "pipe" });
  postgres.writeFile("server.key", readFileSync(key, "utf8"));
  postgres.writeFile("server.crt", readFileSync(certificate, "utf8"));
  await postgres.crash();
  await postgres.start({ ssl: "on" });

  const named = url.replace("127.0.0.1", "localhost");
  const trusting = `?sslmode=verify-full&sslrootcert=${encodeURIComponent(certificate)}`;
  expect(await failureAt(`${named}?sslmode=verify-full`)).toMatch(
    /^team_tls: .*self-signed.*sslrootcert/,
  );
  expect(await failureAt(`${named}${trusting}x`)).toMatch(/^team_tls: .*no such file/);
  // The certificate is for the name, and not for the address.
  expect(await failureAt(url + trusting)).toMatch(/^team_tls: .*does not match/);
  for (const good of [named + trusting, `${url}?sslmode=require`]) {
    expect(await (await machine(good, "agent")).team.sync()).toMatchObject({ canWrite: true });
  }
});
