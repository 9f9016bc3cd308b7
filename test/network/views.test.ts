import fc from "fast-check";
import { expect, it } from "vitest";
import { type Fact, networkOf, said, story, when } from "./stories.js";

const firms = (count: number) => Array.from({ length: count }, (_, i) => `Firm${i}`);

it("shows a hub by pages of its strongest neighbours, with a few edges to each and those among them", () => {
  const facts = firms(40).map((firm): Fact => ["Acme", "sue", firm]);
  for (const verb of ["buy", "buy", "own", "fund"]) facts.push(["Firm7", verb, "Acme"]);
  facts.push(["Acme", "own", "Firm9"], ["Firm9", "hire", "Firm7"]);
  const network = networkOf(story("a", facts));
  const ego = network.ego("Acme", { limit: 2, edgesPerPair: 1 });
  expect(ego).toMatchObject({ total: 40, neighbours: [{ name: "Firm7", edges: 4, support: 5 }, { name: "Firm9" }] });
  expect(said(ego.edges)).toEqual([
    expect.stringMatching(/^Acme.*Firm9$/),
    "Firm7 | buy | Acme",
    "Firm9 | hire | Firm7",
  ]);
  const rest = network.ego("Acme", { limit: 100, offset: 2 }).neighbours;
  expect([...ego.neighbours, ...rest].map(({ name }) => name).sort()).toEqual(firms(40).sort());
  expect(said(network.ego("Acme", { relation: "fund" }).edges)).toEqual(["Firm7 | fund | Acme"]);
  expect(network.reified("Acme", { limit: 3 }).statements).toHaveLength(3);
});

it("opens on the main entities in their groups, and the commonest relations", () => {
  const ring = (verb: string, ...names: string[]) => names.map((name, i): Fact => [name, verb, names[(i + 1) % 3]]);
  const facts = [...ring("own", "Acme", "Brio", "Cato"), ...ring("sue", "Dex", "Elm", "Fir")];
  const network = networkOf(story("a", [...facts, ["Acme", "sue", "Gull", { negated: true }]]));
  const { entities, edges, relations } = network.overview({ limit: 6 });
  const groups = [1, 2].map((group) =>
    entities.flatMap(({ name, community }) => (community === group ? name : [])).sort(),
  );
  expect(groups.sort()).toEqual([
    ["Acme", "Brio", "Cato"],
    ["Dex", "Elm", "Fir"],
  ]);
  expect(edges).toHaveLength(6);
  expect(relations).toEqual([
    { relation: "sue", edges: 4, support: 4 },
    { relation: "own", edges: 3, support: 3 },
  ]);
  expect(said(network.overview({ status: "negated" }).edges)).toEqual(["Acme | not sue | Gull"]);
});

it("completes any word of any name, whatever its case and accents", () => {
  const network = networkOf(
    story("a", [
      ["Zoë Marsh/PER", "join", "Mars"],
      ["Zoë Marsh/PER", "join", "World Trade Body/ORG/WTB/acronym"],
    ]),
  );
  const names = (typed: string) => network.complete(typed).map(({ name }) => name);
  expect(names("ZOE m")).toEqual(["Zoë Marsh"]);
  expect(names("mar")).toEqual(["Zoë Marsh", "Mars"]);
  expect(names("mars")).toEqual(["Mars", "Zoë Marsh"]);
  expect(network.complete("wt")).toMatchObject([{ name: "World Trade Body", alias: "WTB" }]);
  for (const typed of ["", "arsh", "%", "\0"]) expect(names(typed)).toEqual([]);
});

it("sorts edges either way, with those that lack the value last", () => {
  const network = networkOf(
    story("a", [
      ["Cato", "buy", "Acme", { ...when("2001"), confidence: 0.5 }],
      ["brio", "sue", "Dex", { negated: true, confidence: null }],
      ["Elm", "merge", "Acme", { ...when("2005"), mutual: true }],
    ]),
  );
  const subjects = (sort: "subject" | "date" | "confidence" | "label", reverse = false) =>
    network.query({ sort, reverse }).edges.map(({ subject }) => subject);
  expect(subjects("subject")).toEqual(["Acme", "brio", "Cato"]);
  expect(subjects("label", true)).toEqual(["brio", "Acme", "Cato"]);
  expect(subjects("date")).toEqual(["Acme", "Cato", "brio"]);
  expect(subjects("confidence", true)).toEqual(["Cato", "Acme", "brio"]);
});

it("gives as the first page of a timeline the start of the whole one", () => {
  const facts = Array.from({ length: 30 }, (_, i): Fact => {
    const time = i % 4 === 0 ? {} : when(`${2000 + ((i * 7) % 5)}`);
    return ["Acme", "sue", `Firm${i % 11}`, time];
  });
  const network = networkOf(story("a", facts.slice(0, 15), { date: "2002-06-01" }), story("b", facts.slice(15)));
  fc.assert(
    fc.property(fc.nat(25), fc.constantFrom("event", "publication", "either" as const), (limit, dates) => {
      const { entries, undated } = network.timeline("Acme", { dates });
      expect(network.timeline("Acme", { dates, limit })).toEqual({ entries: entries.slice(0, limit), undated });
    }),
    { seed: 1, numRuns: 30 },
  );
});
