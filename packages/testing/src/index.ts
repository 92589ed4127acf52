export { loopbackService, type SeenRequest } from "./loopback.ts";
export { type RunOptions, type RunResult, runCli } from "./processes.ts";
export { type Files, type ScratchRepo, scratchFolder, scratchRepo, writeFiles } from "./scratch.ts";
export { type Writer, writeAtOnce, writeUntilKilled } from "./writers.ts";
