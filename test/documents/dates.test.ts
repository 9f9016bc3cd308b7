import fc from "fast-check";
import { expect, it } from "vitest";
import { possibleDates } from "../../src/documents/dates.js";

it.each([
  "2006-10-19",
  "2006-10-19T23:30:00-08:00",
  "2006-10-19 00:00:00",
  "2006/10/19",
  "20061019",
  20061019,
  "19.10.2006",
  "10/19/2006 4:05 PM",
  "19-Oct-2006",
  "19th of October 2006",
  "Thursday, October 19, 2006",
  "Oct. 19, 2006",
  "Thu, 19 Oct 2006 08:00:00 GMT",
  1161216000,
  1161216000000,
])("reads %s", (value) => {
  expect(possibleDates(value)).toEqual(["2006-10-19"]);
});

it("keeps a year or a month as it is", () => {
  expect(["2006", "2006-10", "October 2006"].flatMap(possibleDates)).toEqual(["2006", "2006-10", "2006-10"]);
});

it("gives both readings where day and month could swap", () => {
  expect(possibleDates("01/02/2024")).toEqual(["2024-01-02", "2024-02-01"]);
  expect(possibleDates("02/02/2024")).toEqual(["2024-02-02"]);
});

it.each(["2023-02-29", "2006-13-01", "1/2/06", "yesterday", "", 45000])("finds no date in %j", (value) => {
  expect(possibleDates(value)).toEqual([]);
});

it("reads back any day from its usual spellings", () => {
  const days = fc.date({ min: new Date("1500-01-01"), max: new Date("2500-01-01"), noInvalidDate: true });
  const long = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });
  const property = fc.property(days, (day) => {
    for (const spelling of [day.toISOString(), day.toUTCString(), long.format(day)]) {
      expect(possibleDates(spelling)).toEqual([day.toISOString().slice(0, 10)]);
    }
  });
  fc.assert(property, { seed: 1 });
});
