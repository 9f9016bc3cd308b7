// Answers in an exported file, from the snapshot that it holds.

import { Refusal, type Source } from "../api/source.js";
import type { Snapshot } from "../api/types.js";
import { ANSWERS } from "./answers.js";
import { HeldNetwork } from "./held-network.js";

/** `packed` is JSON, gzipped, in base64. */
export async function snapshotSource(packed: string): Promise<Source> {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const snapshot: Snapshot = JSON.parse(await new Response(json).text());
  const network = new HeldNetwork(snapshot);
  return {
    name: snapshot.name,
    part: snapshot,
    async ask(name, query) {
      if (name in ANSWERS) return ANSWERS[name as keyof typeof ANSWERS](network, query as never) as never;
      const remedy = "Open the network with `relatum serve`.";
      throw new Refusal({ code: "not-found", message: "An exported file cannot show this.", remedy });
    },
  };
}
