import { type Command, InvalidArgumentError, Option } from "commander";
import {
  type AnalysisOptions,
  ARGUMENT_KINDS,
  CANDIDATE_KINDS,
  METHODS,
  MODELS,
  RESTRUCTURINGS,
  SELECTORS,
} from "../core/options.js";
import { DATE_ORDERS } from "../documents/dates.js";
import { INPUT_FORMATS } from "../documents/formats.js";

/** A parser for a numeric option, as in `.option("--alpha <share>", "...", numberBetween(0, 1))`. */
export function numberBetween(least: number, most = Number.POSITIVE_INFINITY): (text: string) => number {
  return (text) => {
    const value = toNumber(text);
    if (value >= least && value <= most) return value;
    const range = Number.isFinite(most) ? `from ${least} to ${most}` : `of at least ${least}`;
    throw new InvalidArgumentError(`Give a number ${range}.`);
  };
}

/** A parser for a count, as in `.option("--limit <n>", "...", wholeNumber(1))`. */
export function wholeNumber(least = 0): (text: string) => number {
  return (text) => {
    const value = toNumber(text);
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
  };
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function toNumber(text: string): number {
  return text.trim() === "" ? Number.NaN : Number(text);
}

/** What a wrong call of this command prints below its error. */
export function addCallHint(command: Command, hint: string): Command {
  return command.showHelpAfterError(`${hint}\nAdd --help to see how to call it.`);
}

export function addTextOptions(command: Command): Command {
  const model = new Option("--model <name>", "the language model; deep is slower and better (default: fast)");
  return addSplittingOptions(command.addOption(model.choices(MODELS)));
}

export function addSplittingOptions(command: Command): Command {
  return command
    .addOption(new Option("--sentences <how>", "each line is one sentence").choices(["lines"]))
    .addOption(new Option("--tokens <how>", "the text is already tokenised").choices(["spaces"]));
}

/** The options that decide a document's result. */
export function addAnalysisOptions(command: Command): Command {
  command
    .addOption(new Option("--method <name>", "how relations are found").choices(METHODS))
    .addOption(new Option("--arguments <kind>", "what may be an argument (default: entities)").choices(ARGUMENT_KINDS))
    .option("--alpha <share>", "the share of sentences that is parsed (default: 1)", numberBetween(0, 1))
    .option("--beta <share>", "the share of those that goes to the deep model (default: 0)", numberBetween(0, 1))
    .addOption(new Option("--selector <name>", "what chooses those sentences (default: learned)").choices(SELECTORS))
    .addOption(
      new Option("--candidates <kind>", "what Efficiens tries as arguments (default: entities)").choices(
        CANDIDATE_KINDS,
      ),
    )
    .option("--min-confidence <x>", "hide instances below this; 0 shows everything", numberBetween(0, 1))
    .option("--rules <file>", "your own rules, in JSON")
    .hook("preAction", async () => {
      const file = command.getOptionValue("rules");
      if (file) command.setOptionValue("rules", await (await import("../pipeline/rule-file.js")).readRules(file));
    });
  addRestructureOption(command, "first cut sentences into simpler ones, by their trees or by a classifier");
  return addTextOptions(addTrainedOption(command));
}

/** For experiments with the budget. A network takes neither. */
export function addBufferOptions(command: Command): Command {
  return command
    .option("--buffer <n>", "spend --alpha and --beta on the best of every n sentences", wholeNumber(1))
    .option("--seed <n>", "for --selector random", wholeNumber());
}

export function addRestructureOption(command: Command, description: string): Command {
  return command.addOption(new Option("--restructure <how>", description).choices(RESTRUCTURINGS));
}

export function addTrainedOption(command: Command): Command {
  return command
    .option("--trained <file>", "a model from `train`, in place of ours; may be repeated", collect)
    .hook("preAction", async () => {
      const models: string[] | undefined = command.getOptionValue("trained");
      if (!models) return;
      const { readTrained } = await import("../pipeline/trained-models.js");
      command.setOptionValue("trained", await Promise.all(models.map(readTrained)));
    });
}

/** Picks those of `addAnalysisOptions` out of a command's parsed options. */
export function analysisOptions(flags: AnalysisOptions): AnalysisOptions {
  const { method, restructure, minConfidence, rules, trained, model, sentences, tokens } = flags;
  const { alpha, beta, selector, seed, buffer, candidates } = flags;
  const budget = { alpha, beta, selector, seed, buffer, candidates };
  return {
    ...budget,
    method,
    arguments: flags.arguments,
    restructure,
    minConfidence,
    rules,
    trained,
    model,
    sentences,
    tokens,
  };
}

/** Reads the file, so that the action gets the kinds themselves. */
export function addKindsOption(command: Command, description = "your own kinds of table, in JSON"): Command {
  return command.option("--kinds <file>", description).hook("preAction", async () => {
    const file = command.getOptionValue("kinds");
    if (file) command.setOptionValue("kinds", await (await import("../pipeline/kind-file.js")).readKinds(file));
  });
}

export const INPUT_KINDS = "files (text, PDF, Word, HTML, CSV, JSON, ...), folders and globs";

/** What `chosenInput` chooses from. */
export function addTextOrFiles(command: Command): Command {
  return command
    .argument("[input...]", `${INPUT_KINDS} (default: standard input)`)
    .option("--text <text>", "read this text");
}

/** The options of every command that reads documents. */
export function addInputOptions(command: Command): Command {
  return addReadingOptions(command).option("--workers <n>", "cores to use (default: all)", wholeNumber(1));
}

export function addReadingOptions(command: Command): Command {
  return command
    .option("--gazetteer <file>", "your own list of names: NAME or NAME,TYPE on each line")
    .option("--encoding <name>", "of files that are not UTF-8, such as windows-1252")
    .addOption(new Option("--input-format <name>", "read every input so, whatever its name").choices(INPUT_FORMATS))
    .option("--text-column <name>", "the column of a table, or field of JSON, that holds the text")
    .addOption(new Option("--date-order <order>", "how to read a date such as 01/02/2024").choices(DATE_ORDERS))
    .option("--ignore-ids", "name records by their file and row, not by their own ids")
    .option("--any-language", "analyse documents that do not look like English too");
}
