import { expect, it } from "vitest";
import { extract } from "../../src/index.js";

async function said(text: string): Promise<string[]> {
  return (await extract(text))
    .filter(({ rule }) => rule !== "nested")
    .map(({ predicate, arguments: all }) =>
      [predicate.lemma, ...all.map(({ role, entity }) => `${role}=${entity}`).sort()].join(" "),
    );
}

it.each([
  ["Norway will cut its taxes, Finance Minister Ann Lee said.", "be finance minister of_object=Norway subject=Ann Lee"],
  [
    "Acme Corp said its profits rose. Sales will rise too, chairman Ann Lee said.",
    "be chairman of_object=Acme Corp subject=Ann Lee",
  ],
  [
    "Tarn Petroleum Corp and Brio Inc said they signed an accord under which Tarn will buy Brio.",
    "buy direct_object=Brio Inc subject=Tarn Petroleum Corp",
  ],
  [
    "Acme Corp said it sold two million shares to an investment group named Holt Partners.",
    "sell share subject=Acme Corp to_object=Holt Partners",
  ],
  [
    "Purolator Courier Corp said its profits rose. Acme Corp said it bought a stake in Purolator.",
    "buy stake in_object=Purolator Courier Corp subject=Acme Corp",
  ],
  [
    "Acme Corp said it agreed to buy Brio Inc for two million Acme shares.",
    "buy direct_object=Brio Inc subject=Acme Corp",
  ],
])("%s gives %s", async (text, wanted) => {
  expect(await said(text)).toContain(wanted);
});

it.each([
  "Trade between Norway and Sweden rose, Finance Minister Ann Lee said.",
  "The United States should cut its deficit, Finance Minister Ann Lee said.",
  "Acme Corp said its profits rose. The news pleased Washington, President Ann Lee said.",
  "Bob Roe held talks today with Ann Lee, a Treasury spokesman said.",
])("%s gives Ann Lee no post", async (text) => {
  expect((await said(text)).filter((line) => /^be .*subject=Ann Lee/.test(line))).toEqual([]);
});

it.each([
  ["A group of investors told the Securities and Exchange Commission it has acquired Brio Inc.", "Securities"],
  ["Holt Ratings Inc praised the firm's acquisition of Brio Inc.", "Holt"],
])("in %s the buyer is not %s", async (text, name) => {
  expect((await said(text)).filter((line) => line.includes(`subject=${name}`) && line.startsWith("acquire"))).toEqual(
    [],
  );
});
