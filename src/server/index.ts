// The servers load their libraries only when one is started.

import type { McpOptions, ServeOptions } from "./options.js";
import type { Server } from "./serve.js";

export type { McpOptions, ServeOptions, Server };

/** Serves the explorer and the HTTP API. A file that does not exist starts as an empty network. */
export async function serve(file: string, options: ServeOptions = {}): Promise<Server> {
  return (await import("./serve.js")).startServer(file, options);
}

/** Answers an MCP client on standard input and output, until the input ends. */
export async function serveMcp(file: string, options: McpOptions = {}): Promise<void> {
  return (await import("./mcp/serve.js")).answerOnStandardStreams(file, options);
}
