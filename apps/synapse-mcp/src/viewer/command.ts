import { parsePort } from "@x/server-kit/cli";
import { showPage } from "@x/server-kit/web";
import { errorMessage, InputError } from "@x/store/errors";
import { withStore } from "../open-store.ts";
import { startViewer } from "./serve.ts";

export function viewer(flags: { port?: number; open?: boolean; json?: boolean }): Promise<void> {
  const port = flags.port ?? portFromEnvironment();
  return withStore(async (store) => showPage(await startViewer(store, port), flags));
}

function portFromEnvironment(): number | undefined {
  const text = process.env.SYNAPSE_PORT;
  try {
    return text ? parsePort(text) : undefined;
  } catch (error) {
    throw new InputError("invalid_port", `SYNAPSE_PORT is "${text}". ${errorMessage(error)}`);
  }
}
