import { InputError } from "@x/store/errors";
import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch as undiciFetch } from "undici";
import type { Settings } from "./settings.ts";

/** Room for a reasoning model's thoughts, which some servers send beside the reply. */
const LIMIT = { maxResponseSize: 1_000_000 };
const THIS_MACHINE = new Set(["localhost", "127.0.0.1", "[::1]"]);

/** A `fetch` that goes through the proxy that the environment names. Node's own ignores it. */
export function proxiedFetch({ env }: Settings): typeof fetch {
  const either = (name: string) => env[name.toLowerCase()] ?? env[name];
  const noProxy = either("NO_PROXY");
  const direct = new Agent(LIMIT);
  let proxy: Dispatcher | undefined;

  function dispatcherFor(url: string): Dispatcher {
    // A company's proxy cannot reach a model on this machine, and should not be shown its prompts.
    // Only an empty list of exceptions asks for that.
    if (THIS_MACHINE.has(new URL(url).hostname) && noProxy !== "") return direct;
    try {
      proxy ??= new EnvHttpProxyAgent({
        ...LIMIT,
        httpProxy: withScheme(either("HTTP_PROXY")),
        httpsProxy: withScheme(either("HTTPS_PROXY")),
        noProxy: noProxy ?? "",
        // Many proxies refuse to open a tunnel to any port but 443.
        proxyTunnel: false,
      });
      return proxy;
    } catch {
      // The address is not quoted, since it may hold a password.
      throw new InputError("invalid_setting", "HTTP_PROXY or HTTPS_PROXY is no http:// address");
    }
  }
  const send = (url: string, request: object) =>
    undiciFetch(url, { ...request, dispatcher: dispatcherFor(url) });
  // Node and undici each declare these types.
  return send as unknown as typeof fetch;
}

/** People write `proxy:3128`, since curl takes it. */
function withScheme(address = ""): string {
  return !address || address.includes("://") ? address : `http://${address}`;
}
