export { type FinishedCommand, readTestRun, type TestRun } from "./read-test-run.ts";
