import { describe, expect, it } from "vitest";
import { correctNetwork, undoCorrections } from "../../src/network/index.js";
import { add, contents, type Fact, failure, networkOf, newFile, open, said, story } from "./stories.js";

/** The entities that come of these names, each in a document of its own. */
function entitiesOf(...names: string[]): string[] {
  const network = networkOf(...names.map((name, i) => story(`d${i}`, [[name, "visit", "Oslo/LOC"]])));
  return Array.from(network.entities(), ({ name }) => name)
    .filter((name) => name !== "Oslo")
    .sort();
}

const URA = "Upland Roads Agency/ORG/URA/acronym";
const PELL = "Gordon Pell/PER/Pell/surname";
const MR_PELL = "Gordon Pell/PER/Mr Pell/surname";
const times = (count: number, name: string): string[] => Array(count).fill(name);

describe("one node for each entity", () => {
  it.each([
    ["Café Nord", ["Café Nord", "Café Nord", "CAFE NORD", "Cafe Nord"]],
    ["Acme Corp", ["Acme", "Acme Corp", "Acme Corp", "Acme Corporation", "Acme Corp"]],
    ["United States", ["United States/LOC", "USA/LOC", "U.S./LOC"]],
    ["William Brandt", ["Bill Brandt/PER", "William Brandt/PER"]],
    ["Gordon A. Pell", ["Gordon A. Pell/PER", "Gordon Pell/PER"]],
    ["Upland Roads Agency", ["URA", URA, "URA", "URA", "URA"]],
    ["Upland Roads Agency", [URA, `UK ${URA}`, "URA"]],
    ["Nordlys", ["Nordlys/ORG/Polar Power/stated in the text", "Polar Power"]],
    ["Halvard", ["Halvard", "Halvard/PER", "Halvard"]],
    ["Harvest Party", ["Harvest Party", "Harvest/MISC"]],
    ["Silver Reels", ["Silver Reels/MISC/Silver Reel/plural", "Silver Reel/MISC"]],
    ["Tarn's Corp", ["Tarn", "Tarn's", ...times(2, "Tarn's Corp")]],
    ["Morgan Tate", ["Morgan Tate", "Morgan Tate/PER"]],
    ["Silver Reel Awards", [...times(2, "Silver Reel Awards/MISC"), "Silver Reel Award/MISC", "Silver Reels/MISC"]],
    ["Conservative Party", ["Tories/MISC", "Conservative Party", "Conservatives/MISC"]],
    ["Roads Department", ["Department of Roads", ...times(2, "Roads Department")]],
    ["San Antonio Spurs", ["Spurs", "San Antonio Spurs"]],
    ["Tarn Steel", ["Tarn Steel/ORG/Tarn/short form", "Tarn Steel", "Tarn"]],
    ["Gordon Pell", [...times(3, PELL), "Pell/PER"]],
    ["Gordon Pell", [...times(3, MR_PELL), ...times(4, "Pell/PER/Mr Pell/title")]],
    ["Leeds", ["Leeds@rugby@yes", "Leeds/LOC@rugby@perhaps"]],
    ["World Cup", ["World Cup/MISC@rugby", "World Cup/MISC"]],
  ])("joins %s", (name, names) => expect(entitiesOf(...names)).toEqual([name]));

  it.each([
    ["Eastbank Growth Fund II", "Eastbank Growth Fund III", "Depot 41", "Depot 42"],
    ["Gordon Pell/PER/Pell/surname", "Una Pell/PER/Pell/surname"],
    ["Gordon Pell/PER/Pell/surname", "Pell/PER"],
    ["Gordon Pell/PER/Pell/surname", "Una Pell/PER/Pell/surname", "Pell/PER", "Pell/PER"],
    ["Gordon A. Pell/PER", "Gordon B. Pell/PER", "Gordon Pell/PER"],
    ["Henry V/PER", "Henry IV/PER", "Henry/PER"],
    ["U.N.", "US Navy"],
    ["Committee", "Committee"],
    ["Leeds FC", "Leeds/LOC"],
    ["Pell Group", "Pell/PER"],
    ["Acme Group", "Acme Holdings", "Acme"],
    ["Leeds/LOC", "Leeds/ORG"],
    ["Unilever PLC", "Unilever NV", "Unilever"],
    ["Texas Corp", "Texas/LOC"],
    [URA, "Urban Rail Authority/ORG/URA/acronym", "URA"],
    ["Union Savings/ORG/US/acronym", "US/LOC"],
    ["Brightwell", "Brightwel"],
    ["Spurs", "San Antonio Spurs", "Tottenham"],
    ["Tottenham/LOC", "Spurs"],
    ["Tarn Steel/ORG/Tarn/short form", "Tarn"],
    ["World Cup/MISC@rugby", "World Cup/MISC@football"],
    ["Finance Ministry@Japan", "Finance Ministry@Peru"],
  ])("keeps apart %s and %s", (...names) => expect(entitiesOf(...names)).toHaveLength(names.length));

  it("keeps a city and its club apart when each is common", () => {
    expect(entitiesOf("Leeds/LOC", "Leeds/LOC", "Leeds (ORG)", "Leeds", "Leeds")).toEqual(["Leeds", "Leeds"]);
  });

  it("parts a city from a club that only one document names, and the clubs of two sports", () => {
    const city = times(12, "Leeds/LOC");
    expect(entitiesOf(...city, "Leeds@rugby@yes")).toHaveLength(2);
    expect(entitiesOf(...city, "Leeds@rugby@yes", "Leeds@football@yes", "Leeds/LOC@football@perhaps")).toHaveLength(3);
  });

  it.each([
    ["another bears it", [...times(3, PELL), "Una Pell/PER/Pell/surname", "Pell/PER"]],
    ["it is a first name too", [...times(3, PELL), "Pell Ashe/PER/Pell/first name", "Pell/PER"]],
    ["it mostly stands alone", [...times(3, PELL), ...times(3, "Pell/PER")]],
    ["the title differs", [...times(3, MR_PELL), "Pell/PER/Mrs Pell/title"]],
    ["its bearer always has a title", [...times(3, MR_PELL), "Pell/PER"]],
  ])("leaves a bare surname alone when %s", (_, names) => expect(entitiesOf(...names)).toContain("Pell"));

  it("gives a bare surname to whom the user says, without merging its usual bearer", () => {
    const names = [...times(3, PELL), "Pell/PER", "Una Pell/PER"];
    const file = add(newFile(), ...names.map((name, i) => story(`d${i}`, [[name, "visit", `Pier ${i}/LOC`]])));
    correctNetwork(file, [{ name: "Una Pell", aliases: ["Pell"] }]);
    expect(["Gordon Pell", "Una Pell"].map((name) => open(file).entity(name).degree)).toEqual([3, 2]);
  });

  it("says why each alias was joined, and is found by any of them", () => {
    const network = networkOf(story("a", [[URA, "hire", "Mia Sand/PER"]]), story("b", [["URA", "sue", "Acme"]]));
    const entity = network.entity("u.r.a.");
    expect(entity.joins).toEqual([
      { alias: "Upland Roads Agency", reason: "full name", documents: 1 },
      { alias: "URA", reason: "acronym", documents: 1 },
      { alias: "URA", reason: "acronym, in another document", documents: 1 },
    ]);
    expect(network.entity(entity.id)).toEqual(entity);
    expect(network.instance("b#0").arguments[0]).toMatchObject({
      text: "URA",
      entity: entity.name,
      entityId: entity.id,
    });
  });

  it("takes a bare surname for its best known bearer in a question, and literally in a merge", () => {
    const known = story("a", [
      ["Una Pell/PER/Pell/surname", "visit", "Rome/LOC"],
      ["Una Pell/PER", "leave", "Rome/LOC"],
    ]);
    const file = add(newFile(), known, story("b", [["Pell/PER", "visit", "Oslo/LOC"]]));
    expect(open(file).entity("Pell")).toMatchObject({ name: "Una Pell", degree: 2, namesakes: [{ name: "Pell" }] });
    correctNetwork(file, [{ merge: ["Una Pell", "Pell"] }]);
    expect(open(file).entity("Pell")).toMatchObject({ name: "Una Pell", degree: 3, namesakes: [] });
  });

  it("merges only the namesake whose id is given, and every one that a list of aliases names", () => {
    const names = ["Una Pell/PER/Pell/surname", "Tom Pell/PER/Pell/surname", "Pell/PER", "Pell/PER", "Pell/LOC"];
    const file = add(newFile(), ...names.map((name, i) => story(`d${i}`, [[name, "visit", `Firm${i}`]])));
    const visitors = () => said(open(file).edges()).filter((edge) => edge.startsWith("Una Pell"));
    expect(() => correctNetwork(file, [{ merge: ["Una Pell", "Pell"] }])).toThrow(failure("bad-option"));
    expect(open(file).corrections()).toEqual([]);
    correctNetwork(file, [{ merge: ["Una Pell", open(file).query({ object: "Firm3" }).edges[0].subjectId] }]);
    expect(visitors()).toEqual(["Una Pell | visit | Firm0", "Una Pell | visit | Firm3"]);
    correctNetwork(file, [{ name: "Una Pell", aliases: ["Pell"] }]);
    expect(visitors()).toContain("Una Pell | visit | Firm2");
  });

  it("suggests near-spellings and bare surnames, but not neighbours in a series", () => {
    const facts: Fact[] = [
      ["Brightwell", "sue", "Brihgtwell"],
      ["Depot 41", "sue", "Depot 42"],
      ["Una Pell/PER", "meet", "Pell/PER"],
    ];
    const suggested = networkOf(story("a", facts)).suggestMerges();
    expect(suggested.map(({ entities }) => entities.map(({ name }) => name).sort()).sort()).toEqual([
      ["Brightwell", "Brihgtwell"],
      ["Pell", "Una Pell"],
    ]);
  });

  it("suggests names for a misspelt one", () => {
    const network = networkOf(story("a", [["Halvard Group", "buy", "Brightwell"]]));
    expect(network.entity("halvard").name).toBe("Halvard Group");
    for (const typed of ["Halverd Grup", "Ahlvard", "Halvard Holdings"]) {
      expect(() => network.entity(typed)).toThrow(expect.objectContaining({ remedy: 'Did you mean "Halvard Group"?' }));
    }
  });
});

describe("corrections", () => {
  const ghana = story("ghana", [["Union Savings", "open in", "Accra/LOC"]]);
  const canada = story("canada", [["Union Savings", "open in", "Regina/LOC"]]);

  it("merges, also what later documents bring, and drops the edge between the two", () => {
    const file = add(
      newFile(),
      story("a", [
        ["Acme", "buy", "Brio"],
        ["Akme", "own", "Acme"],
      ]),
    );
    const before = contents(file);
    const [{ id }] = correctNetwork(file, [{ merge: ["Acme", "Akme"] }]);
    expect(said(open(file).edges())).toEqual(["Acme | buy | Brio"]);
    undoCorrections(file, [id]);
    expect(contents(file)).toEqual(before);
    correctNetwork(file, [{ merge: ["Acme", "Akme"] }]);
    const entity = open(add(file, story("b", [["Akme", "buy", "Brio"]]))).entity("Akme");
    expect(entity).toMatchObject({ name: "Acme", edges: [{ support: 2 }] });
    expect(entity.joins[1]).toMatchObject({ alias: "Akme", reason: "merged by the user" });
  });

  it("takes aliases for names that are yet to come", () => {
    const file = add(newFile(), ghana);
    correctNetwork(file, [{ name: "Big Blue", aliases: ["Bluebell", "BB Group"] }]);
    const network = open(
      add(
        file,
        story("a", [
          ["Bluebell", "buy", "Brio"],
          ["BB Group", "sue", "Cato"],
        ]),
      ),
    );
    expect(said(network.entity("Big Blue").edges)).toEqual(["Big Blue | buy | Brio", "Big Blue | sue | Cato"]);
  });

  it("splits by document, through a rebuild of that document", () => {
    const file = add(newFile(), ghana, canada);
    correctNetwork(file, [{ split: "Union Savings", documents: ["ghana"] }]);
    const network = open(add(file, story("ghana", [["Union Savings", "open in", "Kumasi/LOC"]])));
    const places = network
      .entitiesNamed("Union Savings")
      .map(({ id }) => network.entity(id).edges.map(({ object }) => object));
    expect(places.sort()).toEqual([["Kumasi"], ["Regina"]]);
  });

  it("splits off an alias, both where a document joined it and where the corpus did", () => {
    const own = story("a", [
      ["Upland Roads Agency", "hire", "Mia Sand/PER"],
      [URA, "sue", "Acme"],
    ]);
    const file = add(newFile(), own, story("b", [["URA", "sue", "Brio"]]));
    correctNetwork(file, [{ split: "Upland Roads Agency", alias: "ura" }]);
    const network = open(file);
    expect(said(network.entity("URA").edges)).toEqual(["URA | sue | Acme", "URA | sue | Brio"]);
    expect(network.entity("Upland Roads Agency").aliases).toEqual(["Upland Roads Agency"]);
    expect(network.instance("a#1").arguments[0].entity).toBe("URA");
  });

  it("keeps an instance rejected when the sentences around it change", () => {
    const file = add(newFile(), story("a", [["Acme", "buy", "Brio"]]));
    correctNetwork(file, [{ reject: "a#0" }]);
    const network = open(
      add(
        file,
        story("a", [
          ["Cato", "sue", "Dex"],
          ["Acme", "buy", "Brio"],
        ]),
      ),
    );
    expect(said(network.edges())).toEqual(["Cato | sue | Dex"]);
    expect([Array.from(network.instances(), ({ id }) => id), network.stats().instances]).toEqual([["a#0"], 1]);
  });

  it("changes nothing when any part of a request is wrong", () => {
    const file = add(newFile(), ghana, canada);
    const good = { merge: ["Accra", "Regina"] };
    for (const bad of [
      { merge: ["Accra", "Lima"] },
      { split: "Accra", documents: ["canada"] },
      { split: "Accra", alias: "x" },
      { reject: "ghana#7" },
    ]) {
      expect(() => correctNetwork(file, [good, bad])).toThrow(failure("not-found"));
    }
    expect(() => correctNetwork(file, [{ merge: ["Accra", "ACCRA"] }])).toThrow(failure("bad-option"));
    expect(() => undoCorrections(file, [1])).toThrow(failure("not-found"));
    expect(open(file).corrections()).toEqual([]);
  });
});
