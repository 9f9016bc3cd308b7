import { EXPORT_FORMATS } from "../../src/exports/formats/index.js";
import type { Bench } from "../bench.js";
import { type Doors, doorColumns } from "../doors/doors.js";
import { library } from "../doors/library.js";
import { SIZES, timeOnNetworks } from "../doors/sizes.js";
import { printMarkdown } from "../markdown.js";
import { scratchFile } from "../process.js";

const EXPORTS = [...EXPORT_FORMATS.map((format) => [format, false] as const), ["graphml", true] as const];

function exportsOf(file: string): Record<string, Doors> {
  return Object.fromEntries(
    EXPORTS.map(([format, reified]): [string, Doors] => {
      const flags = reified ? ["--reified"] : [];
      const path = scratchFile(format);
      const doors: Doors = {
        library: () => library.exportNetwork(file, format, path, { reified }),
        command: () => ["export", file, "--format", format, "-o", path, ...flags],
        http: (served) => served.get("export", { format, reified: String(reified) }),
      };
      return [[format, ...flags].join(" "), doors];
    }),
  );
}

export async function exports(bench: Bench): Promise<void> {
  const caption = "Exports of the whole network, in milliseconds on one core. The corpus is BBC.";
  await printMarkdown(caption, ["format", ...doorColumns(SIZES)], await timeOnNetworks(bench, exportsOf));
}
