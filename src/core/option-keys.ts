import { RelatumError } from "./errors.js";

/** Every key of the options, so that a new one does not compile until it is listed. */
export type KeysOf<Options> = Readonly<Record<keyof Options, true>>;

/**
 * Gives a function that passes options through, unless they are no object or have an unknown key: a misspelt filter
 * would give a wrong answer. It needs no zod, for which questions should not wait.
 */
export function keyChecker<Options extends object>(keys: KeysOf<Options>): (options: Options) => Options {
  const refuse = (fault: string) =>
    new RelatumError("bad-option", `The options are wrong: ${fault}.`, {
      remedy: `The options are ${Object.keys(keys).join(", ")}.`,
    });
  return (options) => {
    if (Object.prototype.toString.call(options) !== "[object Object]") throw refuse("expected an object");
    const unknown = Object.keys(options).find((key) => !Object.hasOwn(keys, key));
    if (unknown !== undefined) throw refuse(`there is none called ${JSON.stringify(unknown)}`);
    return options;
  };
}
