import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadLanguage } from "../../src/language/language.js";
import { Currencies } from "../../src/qualifiers/amounts/currencies.js";
import { findAmounts } from "../../src/qualifiers/amounts/find-amounts.js";
import { instancesIn } from "../extractors/found.js";

async function amountsIn(text: string): Promise<string[]> {
  const [sentences] = await (await loadLanguage()).tag([{ text }]);
  const currencies = new Currencies(text);
  return sentences
    .flatMap((sentence) => findAmounts(sentence, currencies))
    .map(({ value, upTo, unit, per }) => `${value}${upTo ? `-${upTo}` : ""} ${unit}${per ? `/${per}` : ""}`);
}

/** Each instance that has amounts, with their words. */
async function attached(text: string, options = {}): Promise<string[]> {
  return (await instancesIn(text, options)).flatMap(({ predicate, amounts }) =>
    amounts ? [`${predicate.lemma}: ${amounts.map((amount) => amount.text).join(" | ")}`] : [],
  );
}

describe("value and unit", () => {
  it.each([
    ["It paid $11.5bn.", "11500000000 USD"],
    ["It paid £1.1bn.", "1100000000 GBP"],
    ["It paid €2.5 million.", "2500000 EUR"],
    ["It paid A$40m.", "40000000 AUD"],
    ["It paid $44B.", "44000000000 USD"],
    ["It paid CHF 300,000.", "300000 CHF"],
    ["It paid 35 mln dlrs.", "35000000 USD"],
    ["It sold 20 mln stg of bonds.", "20000000 GBP"],
    ["It paid two billion yen.", "2000000000 JPY"],
    ["It paid twenty-five thousand euros.", "25000 EUR"],
    ["It paid two hundred and fifty million dollars.", "250000000 USD"],
    ["It paid one million two hundred thousand dollars.", "1200000 USD"],
    ["It hired between two hundred and three hundred workers.", "200-300 worker"],
    ["It paid one and a half billion dollars.", "1500000000 USD"],
    ["It paid a quarter of a million dollars.", "250000 USD"],
    ["It paid 1 500 000 euros.", "1500000 EUR"],
    ["Its margin was -5%.", "-5 %"],
    ["Its margin - 5% - was low.", "5 %"],
    ["It bid 578p a share.", "5.78 GBP/share"],
    ["It bid 26-3/8 dlrs per share.", "26.375 USD/share"],
    ["It pays 12 cts a share.", "0.12 USD/share"],
    ["It holds a 51% stake.", "51 %"],
    ["It holds 8.5 per cent.", "8.5 %"],
    ["It cut 2,000 factory jobs.", "2000 job"],
    ["It will spend between $5m and $6m.", "5000000-6000000 USD"],
    ["It will lose 15-20 mln dlrs.", "15000000-20000000 USD"],
    ["Its stake rose from 5 to 6 pct.", "5 %", "6 %"],
    ["Sales rose to 9 billion marks from 8 billion.", "9000000000 DEM", "8000000000 DEM"],
    ["It paid $11.5bn (£6bn).", "11500000000 USD"],
    ["It bought 5m shares (12%).", "5000000 share", "12 %"],
    ["It sold 500 pounds of copper.", "500 pound"],
    ["It paid 4 mln Canadian dlrs. It owes 2 mln dlrs.", "4000000 CAD", "2000000 CAD"],
    ["The firm is based in Zurich. It paid 3 mln francs.", "3000000 CHF"],
    ["It paid 3 mln francs.", "3000000 franc"],
  ])("%s", async (text, ...expected) => {
    expect(await amountsIn(text)).toEqual(expected);
  });

  it("takes no date, duration, distance or model number for an amount", async () => {
    expect(
      await amountsIn("On 3 May the 1986 results showed that Boeing 747 jets flew 60 miles in two years."),
    ).toEqual([]);
  });

  it("finds amounts that lie in order and have a value, whatever the words", async () => {
    const words =
      "$ £ 5 1,200 0.5 3/8 two a mln bn m p dlrs pct % - to and between from per share shares each ( ) of".split(" ");
    const texts = fc.sample(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 12 }), {
      seed: 7,
      numRuns: 400,
    });
    const tagged = await (await loadLanguage()).tag(texts.map((text) => ({ text: text.join(" ") })));
    let count = 0;
    for (const sentence of tagged.flat()) {
      let from = 0;
      for (const { first, end, value } of findAmounts(sentence, new Currencies(""))) {
        const isSound = first >= from && first < end && end <= sentence.words.length && Number.isFinite(value);
        expect(isSound, sentence.words.join(" ")).toBe(true);
        from = end;
        count++;
      }
    }
    expect(count).toBeGreaterThan(50);
  });
});

describe("the instance that an amount describes", () => {
  it.each([
    ["Nokia bought Siemens for $5m and sued Ericsson for $2m.", "buy: $5m", "sue: $2m"],
    ["Nokia bought Brio Inc, a unit of Siemens, for 35 mln dlrs.", "buy: 35 mln dlrs"],
    ["Nokia bought a 51% stake in Siemens in a deal worth $4bn.", "buy stake: 51% | $4bn"],
    ["Reuters reported that Nokia paid $5m for Siemens.", "pay: $5m"],
    ["Nokia agreed a £1.8bn deal to buy Siemens.", "buy: £1.8bn"],
    ["Nokia, which has sales of $2bn, bought Siemens."],
    ["Nokia bought Siemens despite a $2bn loss."],
  ])("%s", async (text, ...expected) => {
    expect(await attached(text)).toEqual(expected);
  });

  it.each(["exemplar", "reverb"])("is found for the method %s too", async (method) => {
    expect(await attached("Nokia bought Siemens for $5m.", { method })).toEqual(["buy: $5m"]);
  });

  it("says what an amount is the size of, and where it stands", async () => {
    const text = "Nokia raised its stake in Siemens to 52 pct with a $3m payment.";
    const amounts = (await instancesIn(text)).flatMap((instance) => instance.amounts ?? []);
    expect(amounts).toMatchObject([{ preposition: "to" }, { of: "payment" }]);
    for (const amount of amounts) expect(text.slice(amount.start, amount.end)).toBe(amount.text);
  });
});

it("takes a party's sales for no price", async () => {
  const text =
    "Acme Corp agreed to acquire Brio Inc, a beef provider to supermarkets and distributors with sales of about 69 mln dlrs.";
  expect(await instancesIn(text)).toMatchObject([{ predicate: { lemma: "acquire" } }]);
  expect(await attached(text)).toEqual([]);
});
