export type { Server } from "../install/server-entries.ts";
export type { Registration } from "../install/survey.ts";
export { processContext } from "./context.ts";
export { formatRegistrations, withoutEnv } from "./report.ts";
export { installServer, type ServerFlags, uninstallServer } from "./server.ts";
export { partsOf } from "./settings.ts";
export {
  installSuite,
  listRegistrations,
  type Suite,
  type SuiteFlags,
  uninstallSuite,
} from "./suite.ts";
