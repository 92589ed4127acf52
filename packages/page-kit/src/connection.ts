// The page's side of the local web server in `@x/server-kit/web`.

/** `refused` is final: a server that was started again has another token. */
export type ConnectionState = "connecting" | "live" | "reconnecting" | "refused";

interface Handlers<Event> {
  onEvent(event: Event): void;
  onState(state: ConnectionState): void;
}

function token(): string {
  return new URLSearchParams(location.search).get("token") ?? "";
}

/** Gets JSON, or posts `body` if there is one. A failure's message is fit to show to the user. */
export async function request<Reply>(path: string, body?: object): Promise<Reply> {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token()}` },
    body: body && JSON.stringify(body),
  }).catch((cause: unknown) => {
    throw new Error("The server cannot be reached.", { cause });
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

/**
 * Follows the server's events until the returned function is called. Events may have been missed
 * before each report of `live`, so that is the moment to load, or to catch up.
 */
export function listen<Event extends { type: string }>(handlers: Handlers<Event>): () => void {
  let source: EventSource | undefined;
  // A browser allows six connections to a server, so a tab that nobody sees gives its own up.
  const followVisibility = (): void => {
    source?.close();
    source = document.hidden ? undefined : openStream(handlers);
  };
  followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  return () => {
    document.removeEventListener("visibilitychange", followVisibility);
    source?.close();
  };
}

function openStream<Event extends { type: string }>(handlers: Handlers<Event>): EventSource {
  const source = new EventSource(`/events?${new URLSearchParams({ token: token() })}`);
  source.onmessage = ({ data }) => {
    const event: Event = JSON.parse(data);
    if (event.type === "connected") handlers.onState("live");
    else handlers.onEvent(event);
  };
  // The browser retries a broken connection by itself, and gives up on an HTTP error.
  source.onerror = () =>
    handlers.onState(source.readyState === EventSource.CLOSED ? "refused" : "reconnecting");
  return source;
}
