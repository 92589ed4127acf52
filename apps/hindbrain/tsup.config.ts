import { cp } from "node:fs/promises";
import { app } from "../../tsup.base.ts";

export default app({
  async onSuccess() {
    for (const server of ["calyx-mcp", "synapse-mcp", "synapsen-mcp", "harness-mcp"]) {
      await cp(`../${server}/dist`, `dist/servers/${server}`, { recursive: true });
    }
  },
});
