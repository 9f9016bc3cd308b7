import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Filter } from "../../src/network/index.js";
import { type Fact, failure, networkOf, said, story, when } from "./stories.js";

function news() {
  return networkOf(
    story(
      "a",
      [
        ["Acme", "buy", "Brio", when("2006")],
        ["Mia Sand/PER", "work for", "Acme", when("2001-05", "since")],
      ],
      { date: "2007-01-05T10:00:00Z", title: "Deal" },
    ),
    story(
      "b",
      [
        ["Acme", "buy", "Brio", { confidence: 0.6 }],
        ["Brio", "open in", "Oslo/LOC", { uncertain: true }],
      ],
      { date: "2008-03-01" },
    ),
    story("c", [
      ["Acme", "buy", "Brio", { negated: true, speaker: "Mia Sand/PER/Ms Sand/surname" }],
      ["Cato", "merge", "Acme", { mutual: true }],
    ]),
    story("d", [["Dex", "sue", "Elm", { confidence: null }]]),
  );
}

const BUY = "Acme | buy | Brio";
const DENIAL = "Acme | reportedly not buy | Brio";
const WORK = "Mia Sand | work for | Acme";
const OPEN = "Brio | may open in | Oslo";
const MERGE = "Acme | merge with | Cato";

describe("query", () => {
  it("makes one edge of a fact, with all its evidence, and marks a denied one as disputed", () => {
    const { edges } = news().query();
    expect(edges[0]).toMatchObject({
      support: 2,
      confidence: 0.9,
      disputed: true,
      evidence: [
        { instance: "a#0", title: "Deal", sentence: { text: "Acme buy Brio ." }, time: { value: "2006" } },
        { instance: "b#0" },
      ],
    });
    expect(said(edges.filter(({ disputed }) => disputed))).toEqual([BUY, DENIAL]);
  });

  it.each<[Filter, string[]]>([
    [{ subject: "acme" }, [BUY, MERGE, DENIAL]],
    [{ subject: "Cato" }, [MERGE]],
    [{ object: "Acme" }, [MERGE, WORK]],
    [{ subject: "Brio", object: "Acme" }, []],
    [{ subject: "Cato", object: "Acme" }, [MERGE]],
    [{ entity: "Brio" }, [BUY, DENIAL, OPEN]],
    [{ predicate: "BUY" }, [BUY, DENIAL]],
    [{ predicate: "%" }, []],
    [{ type: "PER" }, [WORK]],
    [{ objectType: "LOC" }, [OPEN]],
    [{ subjectType: "LOC" }, []],
    [{ status: ["negated", "uncertain"] }, [DENIAL, OPEN]],
    [{ disputed: true, status: "asserted" }, [BUY]],
    [{ source: "Mia Sand" }, [DENIAL]],
    [{ source: "sand" }, [DENIAL]],
    [{ document: "b" }, [BUY, OPEN]],
    [{ minSupport: 2 }, [BUY]],
    [{ minSupport: 2, minConfidence: 0.7 }, []],
    [{ minConfidence: 0.95 }, ["Dex | sue | Elm"]],
    [{ from: "2006-06", to: "2006-07" }, [BUY, WORK]],
    [{ to: "2001-04" }, []],
    [{ from: "2008", dates: "publication" }, [BUY, OPEN]],
    [{ to: "2007-01-05", dates: "publication" }, [BUY, WORK]],
    [{ from: "2007", dates: "either" }, [BUY, OPEN, WORK]],
  ])("filters edges, entities, instances and documents alike by %j", (filter, expected) => {
    const network = news();
    const { edges } = network.query(filter);
    expect(said(edges)).toEqual(expected);
    const evidence = edges.flatMap((edge) => edge.evidence);
    const distinct = (values: string[]) => [...new Set(values)].sort();
    expect(Array.from(network.entities(filter), ({ name }) => name).sort()).toEqual(
      distinct(edges.flatMap((edge) => [edge.subject, edge.object])),
    );
    expect(Array.from(network.instances(filter), ({ id }) => id)).toEqual(
      distinct(evidence.map(({ instance }) => instance)),
    );
    expect(Array.from(network.documents(filter), ({ id }) => id)).toEqual(
      distinct(evidence.map(({ document }) => document)),
    );
  });

  it("says how many facts a date filter hid for want of a date", () => {
    const network = news();
    expect(network.query({ from: "2020" }).undated).toBe(4);
    expect(network.query({ from: "2020", dates: "publication", entity: "Acme" }).undated).toBe(2);
    expect(network.query().undated).toBe(0);
  });

  it("pages, and caps evidence without changing support", () => {
    const network = news();
    expect(network.query({ offset: 2, limit: 2 }).edges).toEqual(network.query().edges.slice(2, 4));
    expect(network.query({ limit: 1, evidence: 0 }).edges).toMatchObject([
      { support: 2, confidence: 0.9, evidence: [] },
    ]);
  });

  it.each([{ from: "9/10/2006" }, { to: "2006-13" }, { status: "denied" }, { type: "FIRM" }, { limit: -1 }])(
    "refuses %j",
    (filter) => expect(() => news().query(filter as Filter)).toThrow(failure("bad-option")),
  );
});

describe("path", () => {
  it("follows edges either way, and keeps to the filter", () => {
    const network = news();
    const path = network.path("Oslo", "Mia Sand");
    expect(path?.entities.map(({ name }) => name)).toEqual(["Oslo", "Brio", "Acme", "Mia Sand"]);
    expect(path?.edges.map(({ label }) => label)).toEqual(["may open in", "buy", "work for"]);
    expect(network.path("Oslo", "Mia Sand", { status: "asserted" })).toBeUndefined();
    expect(network.path("Oslo", "Mia Sand", { maxLength: 2 })).toBeUndefined();
    expect(network.path("Acme", "Dex")).toBeUndefined();
  });

  it("is as short as any", () => {
    const node = fc.oneof(fc.nat(2), fc.nat(60), fc.nat(60));
    const property = fc.property(
      fc.array(fc.tuple(node, node), { minLength: 40, maxLength: 90, size: "max" }),
      (pairs) => {
        const network = networkOf(
          story(
            "a",
            pairs.map(([a, b]): Fact => [`Firm ${a}`, "sue", `Firm ${b}`]),
          ),
        );
        const [start] = pairs[0];
        const distances = new Map([[start, 0]]);
        for (const [at, distance] of distances) {
          for (const next of pairs.filter((pair) => pair.includes(at)).flat())
            distances.set(next, distances.get(next) ?? distance + 1);
        }
        for (const end of new Set(pairs.flat()))
          expect(network.path(`Firm ${start}`, `Firm ${end}`)?.edges.length).toBe(distances.get(end));
      },
    );
    fc.assert(property, { seed: 3, numRuns: 10 });
  });
});

describe("search", () => {
  const found = (words: string, options = {}) =>
    news()
      .search(words, options)
      .sentences.map(({ document }) => document)
      .sort();

  it("takes inflections, phrases and prefixes", () => {
    expect(found("acme BUYING")).toEqual(["a", "b", "c"]);
    expect(found('"brio acme"')).toEqual([]);
    expect(found("osl*")).toEqual(["b"]);
  });

  it("takes anything else as plain words", () => {
    expect(found('Dex -Elm ("sue')).toEqual(["d"]);
    expect(found("Dex OR text:Acme")).toEqual([]);
    expect(() => found("* -")).toThrow(failure("bad-option"));
  });

  it("filters by the day of publication", () => {
    expect(news().search("buy", { from: "2008" })).toMatchObject({ sentences: [{ document: "b" }], undated: 1 });
  });
});

it("lists a timeline by event dates, and else by the first report", () => {
  const network = news();
  const { entries, undated } = network.timeline("Brio");
  expect(entries.map(({ date, dated, edge }) => [date, dated, edge.label])).toEqual([
    ["2006", "event", "buy"],
    ["2008-03-01", "publication", "may open in"],
  ]);
  expect([undated, network.timeline("Brio", { dates: "event" }).undated]).toEqual([1, 2]);
});

it("finds the central entities and the communities", () => {
  const network = news();
  for (const by of ["pagerank", "degree", "betweenness"] as const) expect(network.central({ by })[0].name).toBe("Acme");
  expect(network.central({ type: "PER" }).map(({ name }) => name)).toEqual(["Mia Sand"]);
  const groups = network.communities({ seed: 7 }).map(({ members }) => members.map(({ name }) => name).sort());
  expect(groups).toContainEqual(["Dex", "Elm"]);
  expect(groups.flat()).toHaveLength(7);
  expect([networkOf().central(), networkOf().communities()]).toEqual([[], []]);
});
