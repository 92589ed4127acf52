import { InputError } from "@x/store/errors";

export interface Address {
  /** To connect with. It may hold a password. */
  url: string;
  /** To show: no password, and no options. */
  shown: string;
  /** As libpq's `sslmode`. */
  tls: string;
}

const TLS_MODES = ["disable", "require", "verify-ca", "verify-full"];
const IS_LOCAL = /^(?:localhost|127(?:\.\d+){3}|\[?::1\]?|\/.*|%2f.*)$/i;

/** Checks a database's URL. Off this machine, TLS is verified unless the URL says otherwise. */
export function readAddress(text: string): Address {
  // The text is never quoted, as it may hold a password.
  const refuse = (why: string): InputError =>
    new InputError(
      "team_bad_url",
      `The team's URL ${why}. It looks like postgres://USER:PASSWORD@HOST:5432/DATABASE, with any / ? # or @ in the password percent-encoded.`,
    );
  const url = URL.parse(text.trim());
  if (!url || !/^postgres(?:ql)?:$/.test(url.protocol)) throw refuse("is not a PostgreSQL URL");
  // Part of a password would then be taken for the host, and be looked up and shown.
  if (/@/.test(url.pathname + url.hash + [...url.searchParams.keys()].join())) {
    throw refuse("has an @ after its host");
  }
  const host = url.searchParams.getAll("host").at(-1) || url.hostname;
  if (!host) throw refuse("names no host");
  const tls = url.searchParams.get("sslmode") ?? (IS_LOCAL.test(host) ? "disable" : "verify-full");
  if (!TLS_MODES.includes(tls)) {
    throw new InputError("team_bad_url", `sslmode must be one of ${TLS_MODES.join(", ")}.`);
  }
  url.searchParams.set("sslmode", tls);
  const [user, port] = [url.username && `${url.username}@`, url.port && `:${url.port}`];
  return { url: url.href, shown: `postgres://${user}${host}${port}${url.pathname}`, tls };
}
