import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { resolveDate, type Tense } from "../../src/qualifiers/calendar.js";
import { qualify } from "./qualify.js";

const WEDNESDAY = "2006-10-11";

describe.each([true, false])("time (parsed: %s)", (parsed) => {
  const timeOf = async (text: string, date?: string) => (await qualify(text, { parsed, date })).time;

  it.each([
    ["Nokia *bought Siemens in 2004.", "in 2004", "2004", undefined],
    ["On 9 March 2004, Nokia *bought Siemens.", "On 9 March 2004", "2004-03-09", undefined],
    ["Nokia *bought a stake in Siemens in March.", "in March", "2006-03", undefined],
    ["Nokia will *buy Siemens in March.", "in March", "2007-03", undefined],
    ["Nokia *bought Siemens on Monday.", "on Monday", "2006-10-09", undefined],
    ["Nokia plans to *meet Siemens on Monday.", "on Monday", "2006-10-16", undefined],
    ["Nokia *bought Siemens yesterday.", "yesterday", "2006-10-10", undefined],
    ["Nokia *bought Siemens last night.", "last night", "2006-10-10", undefined],
    ["Nokia has *owned Siemens since 2001.", "since 2001", "2001", "since"],
    ["Nokia *owned Siemens until May 2003.", "until May 2003", "2003-05", "until"],
    ["Nokia *owned Siemens from 1990 to 1995.", "from 1990 to 1995", "1995", "until"],
    ["Nokia did not *buy Siemens until 2003.", "until 2003", "2003", undefined],
    ["Nokia *bought Siemens before 2003.", "before 2003", undefined, undefined],
    ["In 2004, Nokia sold Navteq and *bought Siemens.", "In 2004", "2004", undefined],
    ["Nokia sold Navteq in 2001 and *bought Siemens in 2004.", "in 2004", "2004", undefined],
    ["Nokia sold Navteq in 1990. It *bought Siemens in March.", "in March", undefined, undefined],
  ])("%s", async (sentence, text, value, bound) => {
    const start = sentence.replace("*", "").indexOf(text);
    expect(await timeOf(sentence, WEDNESDAY)).toEqual({ text, start, end: start + text.length, value, bound });
  });

  it.each([
    "Nokia *owned Siemens for ten years.",
    "Ann Carter *joined Nokia at the age of 30.",
    "Nokia said on Monday that it had *bought Siemens.",
    "Nokia agreed on Monday to *buy Siemens.",
    "Nokia *hired Ann Carter, who left Siemens in 2001.",
    "Nokia sold Navteq in 2001 and *bought Siemens.",
  ])("finds none in: %s", async (sentence) => {
    expect(await timeOf(sentence, WEDNESDAY)).toBeUndefined();
  });

  it("gives the words and no value when the document has no date", async () => {
    expect(await timeOf("Nokia *bought Siemens last year.")).toEqual({ text: "last year", start: 21, end: 30 });
  });
});

describe("resolveDate", () => {
  it.each<[string, Tense, string | undefined]>([
    ["last year", "past", "2005"],
    ["march last year", "past", "2005-03"],
    ["next month", "future", "2006-11"],
    ["last october", "past", "2005-10"],
    ["october", "past", "2006-10"],
    ["sept 3", "past", "2006-09-03"],
    ["march", undefined, undefined],
    ["wednesday", "past", WEDNESDAY],
    ["last wednesday", "past", "2006-10-04"],
    ["friday", undefined, undefined],
    ["last week", "past", "2006-10"],
    ["two weeks ago", "past", "2006"],
    ["three years ago", "past", "2003"],
    ["many years ago", "past", undefined],
    ["nearly 20 years ago", "past", undefined],
    ["two years later", "past", undefined],
    ["march of that year", "past", undefined],
    ["the 1990s", "past", undefined],
    ["the first half of 2005", "past", "2005"],
    ["30 february 2005", "past", undefined],
    ["2005-03-09", "past", "2005-03-09"],
  ])("%s (%s) is %s", (words, tense, value) => {
    expect(resolveDate(words, WEDNESDAY, tense)).toBe(value);
  });

  it("is no more exact than the document's date", () => {
    expect(resolveDate("yesterday", "2006-10", "past")).toBeUndefined();
    expect(resolveDate("last month", "2006-01", "past")).toBe("2005-12");
    expect(resolveDate("last month", "2006", "past")).toBeUndefined();
  });

  it("puts a weekday within a week, on the side that the tense says", () => {
    const days = fc.date({ min: new Date("1900-01-01"), max: new Date("2100-01-01"), noInvalidDate: true });
    const property = fc.property(days, fc.constantFrom<Tense>("past", "future"), (day, tense) => {
      const written = day.toISOString().slice(0, 10);
      const friday = new Date(resolveDate("friday", written, tense) as string);
      const distance = ((friday.getTime() - Date.parse(written)) / 86_400_000) * (tense === "past" ? -1 : 1);
      return friday.getUTCDay() === 5 && distance >= 0 && distance < 7;
    });
    fc.assert(property, { seed: 1 });
  });
});
