import type { Command } from "commander";
import type { TimelineEntry, TimelineOptions } from "../../network/index.js";
import { printJson } from "../output.js";
import {
  addEvidenceOption,
  addFilterOptions,
  addListOptions,
  ask,
  type ListFlags,
  networkCommand,
  noteNamesakes,
  noteUndatedFacts,
  optionsFor,
  printEdges,
  printList,
} from "../questions.js";

export function register(program: Command): void {
  const command = networkCommand(program, "timeline", "list an entity's facts by date");
  command.argument("<name...>", "any of its aliases, or its id").action(run);
  addFilterOptions(addEvidenceOption(addListOptions(command)), { dates: "either" });
}

function run(file: string, words: string[], flags: TimelineOptions & ListFlags): Promise<void> {
  const name = words.join(" ");
  return ask(file, async (network) => {
    const { entries, undated } = network.timeline(name, optionsFor(flags));
    await (flags.json ? printJson(entries) : printList(entries, flags, printEntries));
    noteUndatedFacts(undated, flags.dates ?? "either");
    noteNamesakes(network, [name]);
  });
}

function printEntries(entries: readonly TimelineEntry[]): Promise<void> {
  const cells = entries.map(({ date, dated, bound }) =>
    `${dated === "publication" ? "published" : (bound ?? "")} ${date}`.trim(),
  );
  return printEdges(
    entries.map(({ edge }) => edge),
    { header: "when", cells },
  );
}
