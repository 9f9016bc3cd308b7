import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Instance } from "../../src/core/instance.js";
import { NetworkWriter, openNetwork, removeDocuments } from "../../src/network/index.js";
import {
  add,
  contents,
  type Fact,
  failure,
  NAME,
  networkOf,
  newFile,
  open,
  RECIPE,
  said,
  story,
  when,
} from "./stories.js";

const deal = story("deal", [["Acme", "buy", "Brio"]]);
const visit = story("visit", [["Una Pell/PER", "visit", "Rome/LOC"]]);

function runSql(file: string, sql: string): unknown[] {
  const db = new DatabaseSync(file);
  try {
    return db.prepare(sql).all();
  } finally {
    db.close();
  }
}

function withoutIds(instance: Instance): Instance {
  return JSON.parse(JSON.stringify(instance, (key, value) => (key === "entityId" ? undefined : value)));
}

describe("what is stored", () => {
  it("gives back every field of an instance and a document, known or not", () => {
    const amounts = [{ text: "$5m", start: 0, end: 3, value: 5e6, unit: "USD" }];
    const more = { ...when("2006", "since"), former: true, confidence: null, speaker: "Reuters", amounts } as Fact[3];
    const given = story("a", [["Acme", "sell to", "Brio", more]], { title: "T", date: "2006-10-09", inDegree: 3 });
    const network = networkOf(given);
    expect([...network.instances()].map(withoutIds)).toEqual(given.analysis.instances);
    expect(network.document("a")).toEqual(given.document);
  });

  it("keeps any text exactly, NUL and halves of surrogate pairs too", () => {
    const odd = fc.string({
      unit: fc.constantFrom("\0", "\ud83d", "\ude00", "'", '"', "\\", "\n", "é", "x"),
      minLength: 1,
    });
    const check = (id: string, verb: string, title: string) => {
      const given = story(id, [["Acme", verb, `Brio/ORG/${title}/nickname`]], { title });
      const network = networkOf(given);
      expect([...network.documents()]).toEqual([given.document]);
      expect([...network.instances()].map(withoutIds)).toEqual(given.analysis.instances);
      expect(network.query().edges[0].evidence[0]).toMatchObject({
        document: id,
        sentence: given.analysis.instances[0].sentence,
      });
    };
    fc.assert(fc.property(odd, odd, odd, check), { seed: 1, numRuns: 20 });
  });

  it("can be read with plain SQL", () => {
    const file = add(newFile(), deal);
    expect(runSql(file, "SELECT subject, label, object, document, sentence FROM facts")).toEqual([
      { subject: "Acme", label: "buy", object: "Brio", document: "deal", sentence: "Acme buy Brio ." },
    ]);
    expect(runSql(file, "SELECT role, name FROM arguments JOIN entities ON id = entity ORDER BY start")).toEqual([
      { role: "subject", name: "Acme" },
      { role: "direct_object", name: "Brio" },
    ]);
  });

  it("is one file when no one is writing, even if it was read during the build", () => {
    const file = newFile();
    const writer = new NetworkWriter(file, RECIPE);
    writer.commit([deal]);
    contents(file);
    writer.finish();
    contents(file);
    expect(readdirSync(dirname(file))).toEqual([NAME]);
  });
});

describe("files that are refused", () => {
  it.each<[string, string, (file: string) => unknown]>([
    ["text", "network-foreign", (file) => writeFileSync(file, "my notes")],
    ["one byte", "network-foreign", (file) => writeFileSync(file, "x")],
    ["another database", "network-foreign", (file) => runSql(file, "CREATE TABLE mine (x)")],
    ["a later version", "network-newer", (file) => runSql(add(file, deal), "PRAGMA user_version = 99")],
    [
      "a version from before the first release",
      "network-unusable",
      (file) => runSql(add(file, deal), "PRAGMA user_version = 1"),
    ],
    ["half a file", "network-unusable", (file) => writeFileSync(file, readFileSync(add(file, deal)).subarray(0, 9000))],
  ])("%s is left untouched", (_, code, make) => {
    const file = newFile();
    make(file);
    const before = readFileSync(file);
    expect(() => new NetworkWriter(file, RECIPE)).toThrow(failure(code));
    expect(() => openNetwork(file)).toThrow(failure(code));
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(readdirSync(dirname(file))).toEqual([NAME]);
  });

  it("does not create a file to read or to remove from", () => {
    const file = newFile();
    expect(() => openNetwork(file)).toThrow(failure("network-missing"));
    expect(() => removeDocuments(file, ["a"])).toThrow(failure("network-missing"));
    expect(readdirSync(dirname(file))).toEqual([]);
  });

  it("never mixes two recipes", () => {
    const file = add(newFile(), deal);
    expect(() => new NetworkWriter(file, { ...RECIPE, options: { method: "exemplar" } })).toThrow(/method.*exemplar/);
    expect(() => new NetworkWriter(file, { ...RECIPE, models: "other" })).toThrow(failure("network-mismatch"));
    expect(open(add(file, visit)).stats().documents).toBe(2);
  });
});

describe("writing", () => {
  it("tells new, changed, unchanged and duplicate documents apart", () => {
    const writer = new NetworkWriter(add(newFile(), deal, visit), RECIPE);
    const retitled = { ...visit.document, title: "New" };
    expect(writer.check(deal.document, "stories")).toEqual({ state: "unchanged" });
    expect(writer.check(deal.document, "stories")).toEqual({ state: "duplicate", input: "stories" });
    expect(writer.check(retitled, "elsewhere")).toEqual({ state: "duplicate", input: "stories" });
    expect(writer.check(retitled, "stories")).toEqual({ state: "changed" });
    expect(writer.check({ id: "x", text: "" }, "stories")).toEqual({ state: "new" });
    writer.close();
  });

  it("prunes only the unseen documents of the inputs that it is given", () => {
    const file = add(newFile(), deal, visit, { ...story("other", []), input: "other" });
    const writer = new NetworkWriter(file, RECIPE);
    writer.check(deal.document, "stories");
    expect(writer.prune(["stories"])).toEqual(["visit"]);
    writer.finish();
    expect(Array.from(open(file).documents(), ({ id }) => id)).toEqual(["deal", "other"]);
  });

  it("commits a batch whole or not at all", () => {
    const file = add(newFile(), deal);
    const before = contents(file);
    const writer = new NetworkWriter(file, RECIPE);
    const broken = { ...visit, analysis: { ...visit.analysis, sentences: [] } };
    expect(() => writer.commit([story("deal", [["Cato", "sue", "Dex"]]), broken])).toThrow(RangeError);
    writer.finish();
    expect(contents(file)).toEqual(before);
  });

  it("refuses a second writer, and lets readers read", () => {
    const file = add(newFile(), deal);
    const writer = new NetworkWriter(file, RECIPE);
    writer.commit([visit]);
    expect(() => new NetworkWriter(file, RECIPE)).toThrow(failure("network-locked"));
    const network = open(file);
    expect([said(network.edges()), network.pending()]).toEqual([["Acme | buy | Brio"], 1]);
    writer.finish();
    expect([network.stats().edges, network.pending()]).toEqual([2, 0]);
  });

  it("can write after a stream was left half read", () => {
    const file = add(newFile(), deal, visit);
    const network = open(file);
    for (const _ of network.edges()) break;
    network.path("Acme", "Rome");
    expect(open(add(file, story("c", []))).stats().documents).toBe(3);
  });

  it("finishes what an interrupted build committed", () => {
    const [file, copy] = [newFile(), newFile()];
    const writer = new NetworkWriter(file, RECIPE);
    writer.commit([deal, visit]);
    for (const suffix of ["", "-wal"]) copyFileSync(file + suffix, copy + suffix);
    writer.finish();
    expect(contents(copy)).toEqual(contents(file));
  });

  it("derives again what another version derived", () => {
    const file = add(newFile(), deal, visit);
    const before = contents(file);
    runSql(file, "UPDATE entities SET name = 'stale'");
    runSql(file, "UPDATE meta SET value = 0 WHERE key = 'derivation'");
    expect(contents(file)).toEqual(before);
  });
});

describe("removing", () => {
  it("leaves none of the text, even while a reader has the file open", () => {
    const facts: Fact[] = [
      ["Acme", "buy", "Brio"],
      ["Zyxwort", "quibble", "Vexmoor/LOC"],
    ];
    const secret = { ...story("secret", facts, { title: "Plumbago" }), input: "kumquat.txt" };
    const others = Array.from({ length: 200 }, (_, i) => story(`d${i}`, [[`Firm ${i}`, "sue", "Acme"]]));
    const file = add(newFile(), ...others.slice(0, 100), secret, deal, ...others.slice(100));
    const writer = new NetworkWriter(file);
    const network = open(file);
    writer.remove(["secret"]);
    writer.finish();
    for (const name of readdirSync(dirname(file))) {
      expect(readFileSync(`${dirname(file)}/${name}`, "latin1")).not.toMatch(
        /yxwort|uibbl|exmoor|lumbago|kumquat|secret/i,
      );
    }
    expect(network.query({ predicate: "buy" }).edges).toMatchObject([{ support: 1, evidence: [{ document: "deal" }] }]);
    expect(network.search("sue").sentences).toHaveLength(200);
  });

  it("removes nothing if an id is unknown", () => {
    const file = add(newFile(), deal);
    expect(() => removeDocuments(file, ["deal", "dael"])).toThrow(failure("not-found"));
    expect(open(file).stats().documents).toBe(1);
  });
});
