import type { Command } from "commander";
import type { PathOptions } from "../../network/index.js";
import { wholeNumber } from "../options.js";
import { note, print, printJson } from "../output.js";
import {
  addEvidenceOption,
  addFilterOptions,
  ask,
  type ListFlags,
  networkCommand,
  noteNamesakes,
  optionsFor,
  printEdges,
} from "../questions.js";

export function register(program: Command): void {
  const command = networkCommand(program, "path", "show how two entities connect")
    .argument("<first>", "an entity, by any alias or by id")
    .argument("<second>", "another")
    .option("--max-length <n>", "the most edges that the path may have (default: any number)", wholeNumber(1))
    .option("--json", "print JSON for programs; null if there is no path");
  addFilterOptions(addEvidenceOption(command)).action(run);
}

function run(file: string, first: string, second: string, flags: PathOptions & ListFlags): Promise<void> {
  return ask(file, async (network) => {
    const { limit: _limit, ...options } = optionsFor(flags);
    const path = network.path(first, second, options);
    if (flags.json) {
      await printJson(path ?? null);
    } else if (path?.edges.length) {
      print(path.entities.map(({ name }) => name).join(" - "));
      print();
      await printEdges(path.edges);
    } else {
      note(path ? `Both names mean ${path.entities[0].name}.` : `No path leads from ${first} to ${second}.`);
    }
    noteNamesakes(network, [first, second]);
  });
}
