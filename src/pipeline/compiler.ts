import { setFlagsFromString } from "node:v8";

/**
 * relatum's time is spread over hundreds of small functions. Optimising them fully, and again whenever an array
 * turns up in another of V8's forms, takes a quarter of a job's processor time and wins little of it back.
 */
const LIGHT_COMPILER = "--no-turbo-inlining --no-turbo-inline-array-builtins --no-turbo-escape --no-turbo-loop-peeling";

let isLight = false;

/** For a process that is ours alone. Call it once started: Node's own modules load more slowly after a flag changes. */
export function compileLightly(): void {
  if (!isLight) setFlagsFromString(LIGHT_COMPILER);
  isLight = true;
}
