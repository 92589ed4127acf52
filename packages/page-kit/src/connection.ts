// The page's side of the local web server in `@x/server-kit/web`.

/**
 * `silent`: the connection stands and nothing comes, as when the server is suspended. `refused` is
 * final: a server that was started again has another token.
 */
export type ConnectionState = "connecting" | "live" | "silent" | "reconnecting" | "refused";

/** Three of the server's heartbeats. */
const SILENCE_MS = 12_000;
const REQUEST_MS = 20_000;

interface Handlers<Event> {
  onEvent(event: Event): void;
  onState(state: ConnectionState): void;
}

function token(): string {
  return new URLSearchParams(location.search).get("token") ?? "";
}

/** Gets JSON, or posts `body` if there is one. A failure's message is fit to show to the user. */
export async function request<Reply>(path: string, body?: object): Promise<Reply> {
  const signal = AbortSignal.timeout(REQUEST_MS);
  const explain = (cause: unknown): never => {
    if (!signal.aborted) throw new Error("The server cannot be reached.", { cause });
    const caveat = body ? " It may still do this when it wakes, so look before you try again." : "";
    throw new Error(`The server is not answering.${caveat}`, { cause });
  };
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token()}` },
    body: body && JSON.stringify(body),
    signal,
  }).catch(explain);
  const reply = await response.json().catch(explain);
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

/**
 * Follows the server's events until the returned function is called. Events may have been missed
 * before each report of `live`, so that is the moment to load, or to catch up.
 */
export function listen<Event extends { type: string }>(handlers: Handlers<Event>): () => void {
  let close: (() => void) | undefined;
  // A browser allows six connections to a server, so a tab that nobody sees gives its own up.
  const followVisibility = (): void => {
    close?.();
    close = document.hidden ? undefined : openStream(handlers);
  };
  followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  return () => {
    document.removeEventListener("visibilitychange", followVisibility);
    close?.();
  };
}

/** Returns the function that closes it. */
function openStream<Event extends { type: string }>(handlers: Handlers<Event>): () => void {
  const source = new EventSource(`/events?${new URLSearchParams({ token: token() })}`);
  let isLive = false;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const report = (state: ConnectionState): void => {
    isLive = state === "live";
    handlers.onState(state);
  };
  const expectMore = (): void => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => report("silent"), SILENCE_MS);
  };
  const hear = ({ type, data }: MessageEvent): void => {
    expectMore();
    if (!isLive) report("live");
    const event: Event = JSON.parse(data);
    if (type === "message" && event.type !== "connected") handlers.onEvent(event);
  };
  source.addEventListener("message", hear);
  source.addEventListener("alive", hear);
  // The browser retries a broken connection by itself, and gives up on an HTTP error.
  source.onerror = () => {
    clearTimeout(watchdog);
    report(source.readyState === EventSource.CLOSED ? "refused" : "reconnecting");
  };
  expectMore();
  return () => {
    clearTimeout(watchdog);
    source.close();
  };
}
