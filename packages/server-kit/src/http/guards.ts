import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

export function makeToken(): string {
  return randomBytes(24).toString("base64url");
}

export function bearerToken(request: IncomingMessage): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

/** Compares in constant time. Hashing first hides the secret's length too. */
export function isSameSecret(given: string | null | undefined, secret: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return typeof given === "string" && timingSafeEqual(digest(given), digest(secret));
}

/**
 * Whether a request is addressed to us by a name of ours, and comes from no other site's page.
 * A page can make its own domain resolve to this machine, but cannot forge these two headers.
 */
export function isOwnRequest(request: IncomingMessage, ownNames: readonly string[]): boolean {
  const { host, origin } = request.headers;
  const isOwnName = ({ hostname }: URL): boolean =>
    LOOPBACK_NAMES.includes(hostname) || ownNames.includes(hostname);
  const target = URL.parse(`http://${host ?? ""}`);
  if (!target) return false;
  const onEveryAddress = ownNames.includes("0.0.0.0") || ownNames.includes("[::]");
  const isAddress = isIP(target.hostname.replace(/^\[|\]$/g, "")) !== 0;
  if (!isOwnName(target) && !(onEveryAddress && isAddress)) return false;
  if (origin === undefined) return true;
  const page = URL.parse(origin);
  return page?.port === target.port && (isOwnName(page) || page.hostname === target.hostname);
}
