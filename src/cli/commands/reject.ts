import type { Command } from "commander";
import { correct } from "../corrections.js";
import { networkCommand } from "../questions.js";

export function register(program: Command): void {
  networkCommand(program, "reject", "hide instances that are wrong")
    .argument("<instance...>", "their ids, as shown beside each sentence: a1#0")
    .action((file: string, ids: string[]) =>
      correct(
        file,
        ids.map((reject) => ({ reject })),
      ),
    );
}
