import { describe, expect, it } from "vitest";
import type { ViewOptions } from "../../src/exports/index.js";
import { add, newFile, open, said } from "../network/stories.js";
import { nested, news } from "./networks.js";
import { evidenceOf, GRAPH_FORMATS, load, reading } from "./readers.js";

describe.each(GRAPH_FORMATS)("%s", (format) => {
  it("holds every entity, and every edge with its direction, status, support and evidence", async () => {
    const file = news();
    const network = open(file);
    const graph = await load(file, format);
    expect(reading(graph)).toEqual([
      "Acme | may buy | Brio",
      "Acme | merge with | Brio",
      "Brio | reportedly leave | Rome",
      "Mia Sand | formerly work for | Acme",
      "Zenith | not own | Acme",
      "Zenith | own | Acme",
    ]);
    expect(graph.nodes.size).toBe(network.stats().entities);
    for (const { id, aliases: _list, ...entity } of network.entities())
      expect(graph.nodes.get(id)).toMatchObject(entity);

    const link = (label: string) => graph.links.find((each) => each.label === label) ?? {};
    for (const edge of network.edges()) {
      const { status, negated, uncertain, attributed, former, mutual, disputed, support } = edge;
      const loaded = link(edge.label);
      expect(loaded).toMatchObject({ status, negated, uncertain, attributed, former, mutual, disputed, support });
      expect(loaded.confidence).toBe(edge.confidence ?? undefined);
      expect(
        evidenceOf(loaded)
          .map(({ instance, sentence }) => `${instance} ${sentence}`)
          .sort(),
      ).toEqual(edge.evidence.map(({ instance, sentence }) => `${instance} ${sentence.text}`).sort());
    }
    expect(link("own")).toMatchObject({ disputed: true, support: 2, time: "2006", timeBound: "since", document: "a" });
    expect(link("reportedly leave").claimedBy).toBe("Newswire");
  });

  it("holds what a query with the same filter gives, and only those edges' ends", async () => {
    const file = news();
    const filters: ViewOptions[] = [
      { status: "uncertain" },
      { minSupport: 2 },
      { entity: "Ms Sand" },
      { document: "b" },
    ];
    for (const filter of filters) {
      const { edges } = open(file).query(filter);
      const graph = await load(file, format, filter);
      expect(reading(graph)).toEqual(said(edges));
      expect(new Set(graph.nodes.keys())).toEqual(new Set(edges.flatMap((edge) => [edge.subjectId, edge.objectId])));
    }
  });

  it("leaves out evidence and lone entities on request", async () => {
    const graph = await load(news(), format, { evidence: 0, connected: true });
    expect([...graph.nodes.values()].map(({ name }) => name)).not.toContain("Newswire");
    expect(graph.links).toHaveLength(6);
    expect(graph.links.filter(({ sentence, evidence }) => sentence || evidence)).toEqual([]);
  });

  it("reified, ties an instance to entities, phrases, other instances and its source", async () => {
    const graph = await load(nested(), format, { reified: true });
    expect(reading(graph)).toEqual([
      "condemn | direct_object | reportedly may buy",
      "condemn | in_object | a letter",
      "condemn | subject | Una Pell",
      "reportedly may buy | claimed_by | Newswire",
      "reportedly may buy | direct_object | Brio",
      "reportedly may buy | subject | Acme",
    ]);
    expect([...graph.nodes.values()].find(({ instance }) => instance === "n#0")).toMatchObject({
      status: "uncertain",
      attributed: true,
      claimedBy: "Newswire",
      confidence: 0.9,
      sentence: "Acme buy Brio Newswire .",
    });
  });

  it("reified, keeps an argument that the filter left out as a phrase", async () => {
    const graph = await load(nested(), format, { reified: true, status: "asserted" });
    const names = [...graph.nodes.values()].map(({ name }) => name);
    expect(names.sort()).toEqual(["Una Pell", "a letter", "condemn", "the deal"]);
  });

  it("reified, marks the instances that are disputed", async () => {
    const { nodes } = await load(news(), format, { reified: true });
    const disputed = [...nodes.values()].filter((node) => node.disputed).map(({ instance }) => instance);
    expect(disputed.sort()).toEqual(["a#0", "b#0", "c#0"]);
  });

  it.each([false, true])("of an empty network loads (reified: %s)", async (reified) => {
    expect(await load(add(newFile()), format, { reified })).toEqual({ nodes: new Map(), links: [] });
  });
});
