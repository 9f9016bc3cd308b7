import { type Command, InvalidArgumentError, Option } from "commander";
import { CHOICES, FEATURES, type RelationOptions } from "../relations/settings.js";
import { numberBetween, wholeNumber } from "./options.js";

function featureList(text: string): string[] {
  const features = text.split(/[,+]/).map((feature) => feature.trim());
  if (features.every((feature) => (FEATURES as readonly string[]).includes(feature))) return features;
  throw new InvalidArgumentError(`Choose from ${FEATURES.join(", ")}, with commas between.`);
}

const choice = (name: keyof typeof CHOICES, help: string) =>
  new Option(`--${name} <name>`, help).choices(CHOICES[name]);
const value = (flags: string, help: string, parse: (text: string) => unknown) =>
  new Option(flags, help).argParser(parse);

const options = (): Option[] => [
  choice("preset", "start from our settings, or from those of the thesis"),
  value("--features <list>", `any of ${FEATURES.join(", ")}`, featureList),
  value("--window <n>", "the most tokens between two mentions, up to 10", wholeNumber()),
  new Option("--expand-lists", "take out Hearst patterns, and pair each member of a list"),
  new Option("--no-expand-lists", "leave lists as they are"),
  new Option("--keep-duplicates", "count every copy of a sentence"),
  value("--min-support <n>", "only pairs that are in this many sentences", wholeNumber(1)),
  value("--min-in-degree <n>", "only documents whose inDegree is at least this", numberBetween(0)),
  value("--max-in-degree <n>", "only documents whose inDegree is at most this", numberBetween(0)),
  choice("weights", "how terms are weighted"),
  value("--max-idf <x>", "drop terms that are rarer than this", numberBetween(0)),
  value("--min-df <x>", "drop terms with a lower domain frequency", numberBetween(0, 1)),
  value("--across-domains <x>", "pairs of different types are at most this similar", numberBetween(0.01, 1)),
  choice("linkage", "how similar two clusters are"),
  value("--threshold <x>", "clusters merge while more similar; higher gives finer relations", numberBetween(0, 1)),
  choice("sample", "which pairs Buckshot clusters first; none clusters them all"),
  value("--sample-size <n>", "how many", wholeNumber(1)),
  value("--min-similarity <x>", "how similar to a centroid the others must be to join it", numberBetween(0, 1)),
  value("--overlap <x>", "a pair also joins every relation that is more similar than this", numberBetween(0, 1)),
  value("--min-pairs <n>", "leave out smaller relations", wholeNumber(1)),
  choice("labels", "how a relation's label is chosen"),
];

/** SONEX's settings, under a heading of their own. */
export function addRelationOptions(command: Command): Command {
  for (const option of options()) command.addOption(option.helpGroup("Settings of SONEX:"));
  return command;
}

/** Picks those of `addRelationOptions` out of a command's parsed options. */
export function relationOptions(flags: object): RelationOptions {
  const names = options().map((option) => option.attributeName());
  return Object.fromEntries(Object.entries(flags).filter(([name]) => names.includes(name)));
}
