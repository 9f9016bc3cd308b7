import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { groupNames } from "../../src/entities/document-entities.js";
import { tagMarked } from "./marked-text.js";

async function group(marked: string) {
  const { text, sentences } = await tagMarked(marked);
  return { sentences, ...groupNames(text, sentences) };
}

/** The entity of each name, in order. */
async function entityNames(marked: string): Promise<string[]> {
  const { entities, mentions } = await group(marked);
  return mentions.flat().map(({ entity }) => entities[entity].name);
}

/** Each name in a sentence of its own. */
const story = (names: string) =>
  names
    .split("; ")
    .map((name) => `We saw ${name} today.`)
    .join(" ");

describe("names that are one entity", () => {
  test.each([
    ["[Edwin Tarn|PER]; Mr [Tarn|PER]; [Tarn|PER]; [Mr. Tarn|PER]", "Edwin Tarn"],
    ["[Rosa Venn|PER]; [Rosa|PER]", "Rosa Venn"],
    ["[Bob Ashe|PER]; [Robert J. Ashe|PER]; [R. Ashe|PER]", "Robert J. Ashe"],
    ["[Otis Crane Jr.|PER]; [Crane|PER]", "Otis Crane Jr."],
    ["[Liu Wenhua|PER]; Mr [Liu|PER]", "Liu Wenhua"],
    ["[ZOE BRONTE|PER]; [Zoë\u00a0Brontë|PER]; [zoe\nbronte|PER]", "Zoë Brontë"],
    ["[Corby|ORG]; [Corby Corporation|ORG]; [Corby Corp.|ORG]", "Corby Corporation"],
    ["[Tolland Systems Inc|ORG]; [Tolland|ORG]", "Tolland Systems Inc"],
    ["the [Office of Rural Water|ORG]; the [ORW|ORG]; the [O.R.W.|ORG]", "Office of Rural Water"],
    ["the [Dayton Herons|ORG]; the [Herons|ORG]", "Dayton Herons"],
    ["[Britain|LOC]; the [U.K.|LOC]; [British|NORP] cars", "United Kingdom"],
    ["[Edwin Tarn|PER]; [Tarn|ORG]", "Edwin Tarn"],
    ["[Corby Corp|ORG]; [Corby|PER]", "Corby Corp"],
    ["[Harlow Oil Co|ORG] <HRO>; [HRO|ORG]", "Harlow Oil Co"],
    ["[Petroleos del Sur|ORG] ([Pesur|ORG]); [Pesur|ORG]", "Petroleos del Sur"],
    ["[Verity|ORG], formerly known as [Oakum Mills|ORG],", "Verity"],
    ["[Oakum Mills|ORG], which was renamed [Verity|ORG],", "Verity"],
    ["[Long Bridge|LOC] ([Danish|NORP]: [Langebro|LOC])", "Long Bridge"],
    ["[Verity|ORG] (also called [Oakum|ORG], [Tarn Mills|ORG] and [Corby|ORG])", "Verity"],
    ["[Edwin Tarn|PER], real name [Otis Crane|PER],", "Edwin Tarn"],
    ["the [Conservatives|NORP]; the [Tories|NORP]", "Conservatives"],
    ["the [Alder River|LOC]; boats on the [Alder|LOC] earlier", "Alder River"],
    ["[HMS Heron|MISC]; [Heron|MISC]", "HMS Heron"],
  ])("%s", async (names, name) => {
    const found = (await entityNames(story(names))).filter((entity) => entity !== "Denmark");
    expect(new Set(found)).toEqual(new Set([name]));
  });
});

describe("names that stay apart", () => {
  test.each([
    "[Alder Fund II|ORG]; [Alder Fund III|ORG]; [Alder Fund|ORG]",
    "[Pier 17|LOC]; [Pier 18|LOC]",
    "[Anna Roth|PER]; [Carl Roth|PER]; [Roth|PER]",
    "[Carl Roth|PER]; Mrs [Roth|PER]",
    "Mr [Roth|PER]; Mrs [Roth|PER]; Miss [Roth|PER]",
    "[Carl H. W. Roth|PER]; [Carl W. Roth|PER]",
    "[Carl Roth Jr|PER]; [Carl Roth|PER]",
    "[Charles Kay|PER]; [Prince Charles|PER]",
    "the [US Navy|ORG]; the [U.N.|ORG]",
    "[Union Savings|ORG]; the [US|LOC]",
    "[Norwich City|ORG]; [Norwich|LOC]",
    "[Kansas City|LOC]; [Kansas|LOC]",
    "[Tolland BMG|ORG]; [Tolland|ORG]; [Tolland Canada|ORG]",
    "[Tolland|ORG]; [Tolland Pictures|ORG]",
    "[Tolland Pictures|ORG]; its parent [Tolland|ORG]",
    "[Corby PLC|ORG]; [Corby NV|ORG]",
    "[Edwin Tarn|PER] at [Tarn|ORG]",
    "[Edwin Tarn|PER]; a house in [Tarn|LOC]",
    "[Edwin Tarn|PER!]; [Tarn|ORG!]",
    "[Jordan|PER!]; [Jordan|LOC!]",
    "[Edwin Tarn|PER] ([Norwich|ORG]); [Lyon|LOC] ([France|LOC])",
    "[Ghent|LOC], known as the [Venice|LOC] of the north,",
    "[Corby|ORG] or [Tolland|ORG]",
    "the [EC Commission|ORG]; the [EC|ORG]",
    "[CBX News|ORG]; the [CBX|ORG]",
    "the [Lyon Olympics|MISC]; the [Olympics|MISC]",
    "the [Alder River|LOC]; [Alder|LOC]",
    "[Verity|ORG], also known as [Oakum|MISC!], and [Corby|ORG]",
  ])("%s", async (names) => {
    const found = await entityNames(story(names));
    expect(new Set(found).size).toBe(found.length);
  });
});

test("a shared surname goes to the one that a title or the order of the text picks out", async () => {
  expect(
    await entityNames(story("[Anna Roth|PER]; [Roth|PER]; [Carl Roth|PER]; Mr [Roth|PER]; Ms [Roth|PER]")),
  ).toEqual(["Anna Roth", "Anna Roth", "Carl Roth", "Carl Roth", "Anna Roth"]);
  expect((await entityNames(story("[Otis Roth|PER]; his father [Carl Roth|PER]; [Roth|PER]"))).at(-1)).toBe(
    "Otis Roth",
  );
});

test("what a sentence calls its subject is the subject's alias, but not what it calls another", async () => {
  expect(
    await entityNames(
      "[Edwin Tarn|PER] was a poet. He wrote under the pen names [Otis Crane|PER] and [Carl Roth|PER].",
    ),
  ).toEqual(["Edwin Tarn", "Edwin Tarn", "Edwin Tarn"]);
  expect(await entityNames("[Verity|ORG] makes rope. It was formerly called [Oakum|ORG].")).toEqual([
    "Verity",
    "Verity",
  ]);
  expect(await entityNames("[Verity|ORG] hopes the mill is renamed [Oakum|ORG].")).toEqual(["Verity", "Oakum"]);
  expect(await entityNames("[Verity|ORG] makes rope. It bought a mill which was formerly called [Oakum|ORG].")).toEqual(
    ["Verity", "Oakum"],
  );
});

test("a text about a team sport tells a club from its town, and others leave the town alone", async () => {
  const described = async (text: string) =>
    (await group(text)).entities.map(({ type, team, setting }) => [type, team, setting]);
  expect(
    await described("The [Alder|LOC] striker scored a goal. He has played football in [Alder|LOC] for years."),
  ).toEqual([
    ["ORG", "yes", "football"],
    ["LOC", undefined, undefined],
  ]);
  expect(await described("The [Alder|LOC] manager of the bank has resigned.")).toEqual([["LOC", undefined, undefined]]);
});

test("a body that every country has is marked with the text's country", async () => {
  const { entities } = await group(story("[Peru|LOC]; the [Finance Ministry|ORG]; [Peruvian|NORP] coffee"));
  expect(entities[1]).toMatchObject({ name: "Finance Ministry", setting: "Peru" });
});

test("each alias has its reason, also an acronym that was not taken for a name", async () => {
  const { entities } = await group(story("[Edwin Tarn|PER]; Mr. [Tarn|PER]; the [Rural Water Board|ORG] (RWB)"));
  expect(entities.map(({ aliases }) => aliases.map(({ name, reason }) => `${name}: ${reason}`))).toEqual([
    ["Edwin Tarn: full name", "Tarn: surname", "Mr. Tarn: surname"],
    ["Rural Water Board: full name", "RWB: acronym"],
  ]);
});

test("types go by vote, a given type wins, and a demonym is its country", async () => {
  const { entities } = await group(
    story(
      "[Corby|ORG]; [Corby|LOC]; [Corby|ORG]; [Venn|PER]; [Venn|PER]; [Venn|MISC!]; [Swiss|NORP] cheese; [Buddhist|NORP] art",
    ),
  );
  expect(entities.map(({ name, type, mentions }) => [name, type, mentions])).toEqual([
    ["Corby", "ORG", 3],
    ["Venn", "MISC", 3],
    ["Switzerland", "LOC", 1],
    ["Buddhist", "MISC", 1],
  ]);
});

test("whatever the names, each has one mention and entities have distinct names", async () => {
  const word = fc.constantFrom(..."Mr Mrs Ann Roth ROTH A. AR Inc Group II US The & é 's constructor".split(" "));
  const name = fc.tuple(
    fc.array(word, { minLength: 1, maxLength: 3 }),
    fc.constantFrom("PER", "ORG", "LOC", "NORP", "PER!", "ORG!"),
    fc.constantFrom(". ", " ( ", " ) ", ", aka ", " met Mr "),
  );
  const property = fc.asyncProperty(fc.array(name, { maxLength: 9 }), async (names) => {
    const { sentences, entities, mentions } = await group(
      names.map(([words, type, gap]) => `[${words.join(" ")}|${type}]${gap}`).join(""),
    );
    const ranges = (lists: readonly (readonly { first: number; end: number }[])[]) =>
      lists.map((list) => list.map(({ first, end }) => [first, end]));
    expect(ranges(mentions)).toEqual(ranges(sentences.map((sentence) => sentence.names)));
    expect(new Set(entities.map((entity) => entity.name)).size).toBe(entities.length);
    for (const [index, entity] of entities.entries()) {
      expect(entity.aliases.map((alias) => alias.name)).toContain(entity.name);
      expect(mentions.flat().filter((mention) => mention.entity === index)).toHaveLength(entity.mentions);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ["[Tarn Batteries|MISC] signed a contract.", "ORG"],
  ["She is the chief executive of [Tarn Batteries|MISC].", "ORG"],
  ["The star of [Tarn Batteries|MISC] said so.", "MISC"],
])("a supposed product that acts is an organisation: %s", async (marked, type) => {
  const { text, sentences } = await tagMarked(marked);
  const recognised = sentences.map((one) => ({ ...one, names: one.names.map((name) => ({ ...name, given: false })) }));
  expect(groupNames(text, recognised).entities.map((entity) => entity.type)).toEqual([type]);
});

test("a name keeps its 's only where that owns nothing and is never absent", async () => {
  const { entities } = await group("[Tarn|PER]'s said that it had grown. [Tarn|PER]'s shares rose.");
  expect(entities).toMatchObject([{ name: "Tarn's", type: "ORG", mentions: 2 }]);
  expect(await entityNames("[Tarn|PER]'s was the best speech.")).toEqual(["Tarn"]);
  expect(await entityNames("[Corby|ORG] made an offer. [Corby|ORG]'s has lapsed.")).toEqual(["Corby", "Corby"]);
  expect(await entityNames("[Edwin Tarn|PER] wrote a book. [Tarn|PER]'s has sold well.")).toEqual([
    "Edwin Tarn",
    "Edwin Tarn",
  ]);
});
