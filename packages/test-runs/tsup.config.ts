import { library } from "../../tsup.base.ts";

export default library(["src/index.ts", "src/glance.ts", "src/covers.ts"]);
