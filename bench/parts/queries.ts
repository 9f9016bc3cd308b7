import type { Network } from "../../src/index.js";
import { CENTRALITIES } from "../../src/network/read/graph.js";
import type { Bench } from "../bench.js";
import { type Doors, doorColumns } from "../doors/doors.js";
import { library } from "../doors/library.js";
import { SIZES, timeOnNetworks } from "../doors/sizes.js";
import { printMarkdown } from "../markdown.js";

const PAGE = { limit: 25 };
const EDGES = { ...PAGE, evidence: 1 };

/** Each asks about the best connected entity, which is the slowest case, and for a page of the answer. */
function questionsOf(file: string): Record<string, Doors> {
  function opened<T>(question: (network: Network) => T): T {
    const network = library.openNetwork(file);
    try {
      return question(network);
    } finally {
      network.close();
    }
  }
  const doors = (ask: (network: Network) => unknown, [name, ...words]: string[], path: string, query = {}): Doors => ({
    library: () => opened(ask),
    command: name ? () => [name, file, ...words] : undefined,
    http: (served) => served.get(path, query),
  });

  const ranked = opened((network) => network.central({ by: "degree", limit: 200 }));
  const [{ id: hub, name }, { id: far }] = [ranked[0], ranked[ranked.length - 1]];
  const question = `Who owns ${name}, and where is it based?`;
  const [typed, quoted] = [name.slice(0, 2), `"${name}"`];
  return {
    stats: doors((n) => n.stats(), ["stats"], "stats"),
    entity: doors((n) => n.entity(hub, EDGES), ["entity", hub], "entity", { name: hub }),
    query: doors((n) => n.query(EDGES), ["query"], "edges", EDGES),
    "query --predicate": doors(
      (n) => n.query({ ...EDGES, predicate: "buy" }),
      ["query", "--predicate", "buy"],
      "edges",
      { ...EDGES, predicate: "buy" },
    ),
    path: doors((n) => n.path(hub, far), ["path", hub, far], "path", { start: hub, end: far }),
    search: doors((n) => n.search(quoted, PAGE), ["search", quoted], "search", { ...PAGE, q: quoted }),
    timeline: doors((n) => n.timeline(hub, EDGES), ["timeline", hub], "timeline", { ...PAGE, name: hub }),
    "table positions": doors((n) => n.table("positions", EDGES), ["table", "positions"], "table", {
      ...PAGE,
      kind: "positions",
    }),
    context: doors((n) => n.context(question), ["context", question], "context", { q: question }),
    ...Object.fromEntries(
      CENTRALITIES.map((by) => [
        `central --by ${by}`,
        doors((n) => n.central({ ...PAGE, by }), ["central", "--by", by], "central", { ...PAGE, by }),
      ]),
    ),
    communities: doors((n) => n.communities(PAGE), ["communities"], "communities", PAGE),
    relations: doors((n) => n.relations(), ["relations"], "relations"),
    overview: doors((n) => n.overview(), [], "overview"),
    ego: doors((n) => n.ego(hub), [], "ego", { name: hub }),
    reified: doors((n) => n.reified(hub), [], "reified", { name: hub }),
    complete: doors((n) => n.complete(typed), [], "complete", { q: typed }),
    "merge suggestions": doors((n) => n.suggestMerges(), [], "merge-suggestions"),
  };
}

export async function queries(bench: Bench): Promise<void> {
  const caption = "Questions, in milliseconds on one core. The corpus is BBC.";
  await printMarkdown(caption, ["question", ...doorColumns(SIZES)], await timeOnNetworks(bench, questionsOf));
}
