import type { Command } from "commander";
import { wholeNumber } from "../options.js";
import { counted, note, print, printJson } from "../output.js";
import { ask, networkCommand } from "../questions.js";

export function register(program: Command): void {
  networkCommand(program, "context", "gather the facts and passages that bear on a question, for a language model")
    .argument("<question...>", "in plain words")
    .option("--budget <words>", "at most this many words, headings included (default: 600)", wholeNumber(1))
    .option("--json", "print JSON for programs")
    .action(run);
}

function run(file: string, question: string[], { budget, json }: { budget?: number; json?: boolean }): Promise<void> {
  return ask(file, async (network) => {
    const context = network.context(question.join(" "), { budget });
    if (json) return printJson(context);
    if (context.passages.length === 0) return note(`No sentence matches${budget ? " within the budget" : ""}.`);
    for (const line of context.text.split("\n")) print(line);
    const names = context.entities.map(({ name }) => name).join("; ");
    note(`${counted(context.words, "word")}. Entities in the question: ${names || "none"}.`);
  });
}
