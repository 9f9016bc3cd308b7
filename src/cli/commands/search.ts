import type { Command } from "commander";
import type { SearchOptions } from "../../network/index.js";
import { note, printJson, printTable } from "../output.js";
import {
  addDateOptions,
  addListOptions,
  ask,
  type ListFlags,
  networkCommand,
  noteUndated,
  optionsWithoutEvidence,
  printList,
} from "../questions.js";

export function register(program: Command): void {
  const command = networkCommand(program, "search", "find sentences by their words");
  command.argument("<words...>", `all must occur; '"a phrase"' in this order, and acqui* as a prefix`).action(run);
  command.option("--any", "one of the words is enough");
  addDateOptions(addListOptions(command));
}

function run(file: string, words: string[], flags: SearchOptions & ListFlags): Promise<void> {
  return ask(file, async (network) => {
    const { sentences, undated } = network.search(words.join(" "), optionsWithoutEvidence(flags));
    if (flags.json) await printJson(sentences);
    else {
      await printList(sentences, flags, (shown) =>
        printTable(
          ["document", "published", "sentence"],
          shown.flatMap(({ document, page, date, sentence, facts = [] }) => [
            [page ? `${document}, page ${page}` : document, date?.slice(0, 10), sentence.text],
            ...facts.map(({ statement, status }) => ["", "", `fact: ${statement} (${status})`]),
          ]),
        ),
      );
    }
    if (!flags.json && !flags.any && sentences.length === 0 && /\S\s+\S/.test(words.join(" "))) {
      note("All the words must be in one sentence. With --any, one of them is enough.");
    }
    noteUndated(undated, "sentence");
  });
}
