import { app } from "../../tsup.base.ts";

export default app({ publicDir: "../synapsen-dashboard/dist" });
