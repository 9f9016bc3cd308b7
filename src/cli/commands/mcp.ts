import type { Command } from "commander";
import type { McpOptions } from "../../server/options.js";
import { addKindsOption } from "../options.js";
import { networkCommand } from "../questions.js";

export function register(program: Command): void {
  addKindsOption(networkCommand(program, "mcp", "answer an assistant by MCP, on standard input and output")).action(
    run,
  );
}

async function run(file: string, options: McpOptions): Promise<void> {
  await (await import("../../server/index.js")).serveMcp(file, options);
}
