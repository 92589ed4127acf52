import { errorCode, errorMessage, HindbrainError } from "@x/store/errors";
import pg from "pg";
import { parse, toClientConfig } from "pg-connection-string";
import type { Address } from "./address.ts";
import { grantSql } from "./grants.ts";

const CONNECT_MS = 10_000;
/** Far longer than the largest batch takes. It ends the wait for a server that has gone silent. */
const QUERY_MS = 60_000;

/** One connection, made when it is first needed, and again after it has failed. */
export class Connection {
  /** Hears the name of a channel that was notified, or nothing when the connection is lost. */
  onNews: (channel?: string) => void = () => {};
  /** A new connection is not. */
  isListening = false;
  readonly #address: Address;
  #client: pg.Client | undefined;

  constructor(address: Address) {
    this.#address = address;
  }

  /** One at a time. With no values, `text` may be several statements, which are one transaction. */
  async query<Row>(text: string, values?: unknown[]): Promise<Row[]> {
    try {
      const client = this.#client ?? (await this.#connect());
      return (await client.query(text, values)).rows;
    } catch (error) {
      const role = this.#client?.user ?? "";
      await this.close();
      throw explain(error, this.#address, role);
    }
  }

  async listen(channels: string[]): Promise<void> {
    await this.query(channels.map((channel) => `LISTEN ${pg.escapeIdentifier(channel)};`).join(""));
    this.isListening = true;
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    this.isListening = false;
    // Without waiting for the goodbye of a server that may have gone silent.
    client?.end().catch(() => {});
    client?.connection.stream.destroy();
  }

  async #connect(): Promise<pg.Client> {
    const client = new pg.Client({
      ...toClientConfig(parse(this.#address.url, { useLibpqCompat: true })),
      fallback_application_name: "hindbrain",
      connectionTimeoutMillis: CONNECT_MS,
      query_timeout: QUERY_MS,
      keepAlive: true,
    });
    this.#client = client;
    client.on("notification", ({ channel }) => this.onNews(channel));
    client.on("error", () => {
      if (this.#client !== client) return;
      void this.close();
      this.onNews();
    });
    await client.connect();
    return client;
  }
}

function explain(error: unknown, { shown }: Address, role: string): HindbrainError {
  const code = errorCode(error) ?? "";
  // Trying several addresses of one name fails with no message.
  const said = (errorMessage(error) || code).replace(/\.$/, "");
  const failure = (kind: string, message: string): HindbrainError =>
    new HindbrainError(`team_${kind}`, message, { cause: error });
  if (code.startsWith("28") || said.startsWith("SASL")) {
    const why = /password must be/.test(said) ? "it wants a password" : said;
    return failure(
      "login",
      `${shown} refused the login: ${why}. Check the URL's user and password.`,
    );
  }
  // PgBouncer has one code for all its errors.
  if (code === "3D000" || /^(?:no such database|database ".*" does not exist)/.test(said)) {
    return failure("no_database", `${shown}: ${said}. Create it, or mend the URL.`);
  }
  if (code === "42501") {
    const fix = said.includes("for database")
      ? "The first join makes the schema, so it needs the database's owner."
      : `The schema's owner can grant it:\n${grantSql(role, said.includes("function") ? "write" : "read")}`;
    return failure("no_grant", `${shown}: ${said}. ${fix}`);
  }
  if (code === "42P01" || code === "3F000") {
    return failure("not_joined", `Nobody has joined a project to ${shown} yet.`);
  }
  if (/CERT|SIGNATURE/.test(code) || (error as { syscall?: string }).syscall === "open") {
    return failure(
      "tls",
      `The certificate of ${shown} could not be verified: ${said}. Name its authority's file with ?sslrootcert=FILE in the URL.`,
    );
  }
  if (said.includes("does not support SSL")) {
    return failure(
      "tls",
      `${shown} does not offer TLS. Turn it on there or, on a network that you trust, add ?sslmode=disable to the URL.`,
    );
  }
  // A server that is starting, stopping or full says so with a code of these classes.
  if (error instanceof pg.DatabaseError && !/^(?:08|57P|533)/.test(code)) {
    return failure("database", `${shown} failed: ${said}.`);
  }
  return failure("unreachable", `${shown} cannot be reached: ${said}.`);
}
