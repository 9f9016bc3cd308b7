// What plain JavaScript may pass, which the compiler would have refused.

import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { exportNetwork, graphDocuments } from "../../src/exports/index.js";
import { correctNetwork, type Network } from "../../src/network/index.js";
import { serveMcp } from "../../src/server/index.js";
import { scratch } from "../support/scratch.js";
import { add, failure, networkOf, newFile, open, said, story } from "./stories.js";

const DEAL = story("a", [["Acme", "buy", "Brio"]]);
const WRONG = [{ subjet: "Acme" }, { toString: "Acme" }, "Acme", ["Acme"], null, 3] as never[];

const BEFORE_OPTIONS = {
  query: [],
  countEdges: [],
  facts: [],
  statements: [],
  overview: [],
  central: [],
  communities: [],
  listDocuments: [],
  edges: [],
  entities: [],
  instances: [],
  documents: [],
  entity: ["Acme"],
  ego: ["Acme"],
  reified: ["Acme"],
  timeline: ["Acme"],
  search: ["Acme"],
  context: ["Acme"],
  path: ["Acme", "Brio"],
  table: ["acquisitions"],
} satisfies Partial<Record<keyof Network, string[]>>;

describe("an unknown option, or options that are no object", () => {
  const refusal = expect.objectContaining({ code: "bad-option", remedy: expect.stringMatching(/^The options are \w/) });

  it("are refused by every question", () => {
    const network = networkOf(DEAL);
    for (const [method, before] of Object.entries(BEFORE_OPTIONS)) {
      for (const options of WRONG) {
        expect(() => Reflect.get(network, method).call(network, ...before, options), method).toThrow(refusal);
      }
    }
    expect(() => network.query(WRONG[0])).toThrow(
      expect.objectContaining({
        message: expect.stringContaining("subjet"),
        remedy: expect.stringContaining("subject"),
      }),
    );
  });

  it("are refused by exports and the MCP server", async () => {
    const file = add(newFile(), DEAL);
    for (const options of WRONG) {
      await expect(exportNetwork(file, "csv", join(scratch(), "a.csv"), options)).rejects.toThrow(refusal);
      await expect(graphDocuments(file, options).next()).rejects.toThrow(refusal);
      await expect(serveMcp(file, options)).rejects.toThrow(refusal);
    }
  });

  it("are refused by corrections", () => {
    const file = add(newFile(), DEAL);
    const merge = ["Acme", "Brio"];
    const requests = [...WRONG, undefined, { merge, into: "Brio" }, { merge: "Acme" }, { split: "Acme" }];
    for (const given of [{ merge }, ...requests.map((request) => [request])]) {
      expect(() => correctNetwork(file, given as never)).toThrow(failure("bad-option"));
    }
    expect(open(file).corrections()).toEqual([]);
  });
});

it("finds by an inflected predicate what its lemma finds", () => {
  const network = networkOf(
    story("a", [
      ["Acme", "buy", "Brio", { wording: "has bought" }],
      ["Acme", "buy", "Cato", { wording: "did not buy", negated: true }],
      ["Acme", "bought", "Dyno"],
      ["Acme", "sell to", "Brio", { wording: "sells shares" }],
      ["Acme", "buy", "Erno", { predicate: { lemma: "be banker", text: "bankers", triggers: [] } }],
      ["Acme", "find", "Cato", { wording: "found" }],
      ["Acme", "found", "Dyno", { wording: "founded" }],
    ]),
  );
  const labels = (predicate: string) => said(network.edges({ predicate })).map((edge) => edge.split(" | ")[1]);
  expect(labels("Bought")).toEqual(["bought", "buy", "not buy"]);
  expect(labels("not bought")).toEqual(["not buy"]);
  expect(labels("sells to")).toEqual(["sell to"]);
  expect(labels("found")).toEqual(["found"]);
  expect(labels("founded")).toEqual(["found"]);
  expect([...labels("shares"), ...labels("bankers"), ...labels("has")]).toEqual([]);
  expect([...network.instances({ predicate: "bought" })]).toHaveLength(3);
});
