import type { Command } from "commander";
import { counted, note } from "../output.js";
import { networkCommand } from "../questions.js";

export function register(program: Command): void {
  networkCommand(program, "remove", "take documents out of a network, text and all")
    .argument("<document...>", "their ids")
    .action(async (file: string, ids: string[]) => {
      const { removeDocuments } = await import("../../network/index.js");
      removeDocuments(file, ids);
      note(`Removed ${counted(new Set(ids).size, "document")}.`);
    });
}
