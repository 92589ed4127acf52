export { colors } from "@x/text/terminal";
export { commaList, integerBetween, numberBetween, parsePort } from "./cli/options.ts";
export { note, print, table, withProgress } from "./cli/output.ts";
export { runProgram } from "./cli/program.ts";
export { addInstallCommand, runApp } from "./cli/server-app.ts";
export { setTypedName, typedName } from "./cli/typed-name.ts";
export { workingFolder } from "./folder.ts";
