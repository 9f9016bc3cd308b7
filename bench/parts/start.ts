import { readFileSync } from "node:fs";
import { note } from "../../src/cli/output.js";
import { packageFile } from "../../src/core/package.js";
import type { Bench } from "../bench.js";
import { median, stopwatch } from "../clock.js";
import { networks, SENTENCE } from "../doors/sizes.js";
import { printMarkdown } from "../markdown.js";
import { type CommandLine, relatum, run } from "../process.js";

const ROUNDS = 11;
export const BARE_NODE = "node -e 0";

/** The median seconds of each command. They take turns, so that a slow moment falls on all alike. */
export function coldStarts(bench: Bench): Promise<Record<string, number>> {
  return bench.once("cold starts", async () => {
    const [, , file] = await networks(bench);
    const hub = JSON.parse(readFileSync(run(relatum("central", file, "--limit", "1", "--json")), "utf8"))[0].id;
    note("Timing cold starts");
    const script = (text: string): CommandLine => [process.execPath, "--input-type=module", "-e", text];
    const loaded = `import { extract } from "${packageFile("dist/index.js")}";`;
    const commands: Record<string, CommandLine> = {
      [BARE_NODE]: [process.execPath, "-e", "0"],
      "--help": relatum("--help"),
      stats: relatum("stats", file),
      entity: relatum("entity", file, hub),
      "extract --text": relatum("extract", "--text", SENTENCE),
      "importing the library": script(loaded),
      "importing it, and one sentence": script(`${loaded} await extract("${SENTENCE}");`),
    };
    // What it costs this large process to start any other is taken off, or it would flatter every ratio.
    const nothing: CommandLine = ["true"];
    const rounds = Array.from({ length: ROUNDS }, () =>
      [nothing, ...Object.values(commands)].map((command) => {
        const seconds = stopwatch();
        run(command);
        return seconds();
      }),
    );
    const [overhead, ...medians] = rounds[0].map((_, i) => median(rounds.map((times) => times[i])));
    return Object.fromEntries(Object.keys(commands).map((title, i) => [title, medians[i] - overhead]));
  });
}

export async function start(bench: Bench): Promise<void> {
  const times = await coldStarts(bench);
  await printMarkdown(
    "Cold starts. The network is BBC's.",
    ["command", "ms", `x ${BARE_NODE}`],
    Object.entries(times).map(([title, seconds]) => [title, Math.round(1000 * seconds), seconds / times[BARE_NODE]]),
  );
}
