import { describe, expect, it } from "vitest";
import type { Status } from "../../src/core/instance.js";
import { extract } from "../../src/index.js";
import { qualify } from "./qualify.js";

const SENTENCES: Record<Status, string[]> = {
  negated: [
    "Nokia did not *buy Siemens.",
    "Nokia didn’t *buy Siemens.",
    "Ann Carter never *worked for Nokia.",
    "Ann Carter no longer *works for Nokia.",
    "Ann Carter is no longer the *chairman of Nokia.",
    "Ann Carter is not the *chairman of Nokia.",
    "Nokia failed to *buy Siemens.",
    "Nokia refused to *sell Navteq.",
    "Nokia declined to *meet Siemens.",
    "Nokia denied that it had *bought Siemens.",
    "Nokia denied *bribing Tom Baker.",
    "Nokia denied reports that it had *bought Siemens.",
    "Nokia dismissed rumours that it had *bought Siemens.",
    "Neither Nokia nor Philips *bought Siemens.",
    "Nokia neither bought Siemens nor *sold Navteq.",
    "Nokia did not buy Siemens, nor did it *sell Navteq.",
    "Nokia did not buy Siemens or *sell Navteq.",
    "Ann Carter left Nokia without *telling Tom Baker.",
    "Nokia has no plans to *buy Siemens.",
    "Nokia *has no stake in Siemens.",
    "Nokia dropped its bid to *buy Siemens.",
    "Nokia called off its *merger with Siemens.",
    "The *merger of Nokia and Siemens was cancelled.",
    "Nokia terminated its agreement to *buy Siemens.",
    "Nokia backed out of a deal to *buy Siemens.",
    "Nokia failed in its attempt to *buy Siemens.",
    "Nokia has yet to *pay Siemens.",
    "Regulators prevented Nokia from *buying Siemens.",
    "It is not true that Nokia *bought Siemens.",
    "There is no evidence that Nokia *bribed Tom Baker.",
    "Nokia ruled out *buying Siemens.",
    "Nokia almost *bought Siemens.",
    "Instead of *buying Siemens, Nokia bought Philips.",
    "Nokia bought Philips rather than *buy Siemens.",
    "Nokia decided not to *buy Siemens.",
    "Analysts do not think that Nokia *owns Siemens.",
    "Nokia stopped *supplying Siemens.",
    "No Nokia manager *met Tom Baker.",
    "Nokia was unable to *buy Siemens.",
    "Nokia is unlikely to *buy Siemens.",
    "Nokia will not *buy Siemens.",
    "Nokia lost its bid to *buy Siemens.",
    "Nokia did not manage to *buy Siemens.",
  ],
  uncertain: [
    "Regulators approved Nokia's *acquisition of Siemens.",
    "Nokia's *acquisition of Siemens still needs approval.",
    "Ministers would not oppose the *purchase of Siemens by Nokia.",
    "Shareholders voted on Nokia's *takeover of Siemens.",
    "Regulators are reviewing Nokia's *takeover of Siemens.",
    "Ann Carter needs the *support of Tom Baker.",
    "Nokia will borrow to finance its *purchase of Siemens.",
    "Nokia may *buy Siemens.",
    "Nokia will *buy Siemens.",
    "Nokia might have *bought Siemens.",
    "Nokia may sell Navteq and *buy Siemens.",
    "If Nokia *buys Siemens, Ann Carter will resign.",
    "If Nokia buys Siemens, Ann Carter *leaves Philips.",
    "If Nokia buys Siemens and Philips *sells Navteq, prices will rise.",
    "Unless Nokia *buys Siemens, prices will fall.",
    "Should Nokia *buy Siemens, prices will rise.",
    "Nokia plans to *buy Siemens.",
    "Nokia plans to sell Navteq and *buy Siemens.",
    "Nokia agreed to *buy Siemens.",
    "Nokia made an offer to *buy Siemens.",
    "Nokia is considering *buying Siemens.",
    "Nokia is in talks to *buy Siemens.",
    "Nokia is to *buy Siemens.",
    "Nokia is going to *buy Siemens.",
    "Nokia to *buy Siemens",
    "Nokia is expected to *buy Siemens.",
    "Nokia is rumoured to have *bought Siemens.",
    "Nokia raised money to *buy Siemens.",
    "Did Nokia *buy Siemens?",
    "Didn't Nokia *buy Siemens?",
    "Nobody knows whether Nokia *bought Siemens.",
    "Nokia probably *bought Siemens.",
    "Perhaps Nokia *bought Siemens.",
    "It is possible that Nokia *bought Siemens.",
    "*Send Ann Carter to Paris.",
    "The proposed *merger of Nokia and Siemens worries unions.",
    "Unions called for a *merger of Nokia and Siemens.",
    "Nokia did not rule out *buying Siemens.",
    "Nokia did not deny that it had *bought Siemens.",
    "I think Nokia *owns Navteq.",
    "Nokia *meets Siemens next week.",
    "Nokia would have *bought Siemens.",
    "When Nokia *buys Siemens, prices will rise.",
    "Nokia seems to *own Navteq.",
    "Nokia refused to confirm that it had *bought Siemens.",
  ],
  attributed: [
    "Tom Baker said that Nokia *bought Siemens.",
    "Nokia *bought Siemens, Tom Baker said.",
    "Nokia, analysts say, *bought Siemens.",
    "According to Reuters, Nokia *bought Siemens.",
    "Nokia *bought Siemens, according to Reuters.",
    "According to Reuters, Nokia bought Siemens and *sold Navteq.",
    "Nokia bought Siemens and *sold Navteq, according to Reuters.",
    "Nokia allegedly *bribed Tom Baker.",
    "Nokia is said to *own Navteq.",
    "Nokia is believed to have *bought Navteq.",
    "Prosecutors accused Nokia of *bribing Tom Baker.",
    "Tom Baker believes that Nokia *owns Navteq.",
    "Tom Baker said that Nokia bought Siemens and that Philips *sold Navteq.",
    '"Nokia *bought Siemens," said Tom Baker.',
    "Tom Baker thought: 'Nokia *owns Navteq.'",
    "Nokia sued Siemens, saying that Siemens had *copied Navteq.",
    "Nokia *bought Siemens, Reuters reported on Monday.",
    "Tom Baker was quoted as saying that Nokia *bought Siemens.",
    "Nokia *bought Siemens, a person familiar with the matter told Reuters.",
  ],
  asserted: [
    "Nokia not only *bought Siemens but also sold Navteq.",
    "Not only did Nokia *buy Siemens, it also sold Navteq.",
    "Nokia not only bought Siemens but also *sold Navteq.",
    "Ann Carter did not *join Nokia until 2005.",
    "It was not until 2005 that Ann Carter *joined Nokia.",
    "Nokia did not fail to *pay Siemens.",
    "Nokia never stopped *supplying Siemens.",
    "Nokia *bought Siemens, while Philips did not buy Navteq.",
    "Nokia did not buy Siemens, but Philips *bought Navteq.",
    "Nokia did not buy Siemens but *sold Navteq.",
    "Nokia did not hire Ann Carter, who *founded Navteq.",
    "Nokia may hire Ann Carter, who *founded Navteq.",
    "Tom Baker did not know that Nokia *owned Navteq.",
    "Tom Baker regrets that Nokia *sold Navteq.",
    "After Nokia *bought Navteq, it did not hire Ann Carter.",
    "Nokia will cut jobs because it *bought Navteq.",
    "Nokia managed to *buy Siemens.",
    "Nokia went on to *buy Siemens.",
    "Nokia *bought no fewer than three firms in Spain.",
    "Nokia may sell Navteq, *founded by Ann Carter.",
    "Analysts will study Nokia's *purchase of Navteq.",
    "Shareholders voted after Nokia's *purchase of Navteq.",
    "Unions opposed Nokia's *bid for Navteq.",
    "A loan financed Nokia's *purchase of Navteq.",
    "Siemens rejected Nokia's *bid for Navteq.",
    "Ann Carter would later *lead Nokia.",
    "Ann Carter was the first woman to *lead Nokia.",
    "Nokia *bought Siemens and may sell Navteq.",
    "Nokia may sell Navteq and has *bought Siemens.",
    "Nokia *bought Siemens, and Philips said that Navteq was next.",
    "Although Nokia *owns Navteq, it may not keep it.",
    "Nokia *sued Siemens, saying that Siemens had copied its phones.",
    "Nokia *hired Ann Carter to run Navteq.",
    "Tom Baker praised Nokia for *buying Navteq.",
    "Nokia *bought Navteq, a firm that analysts say is weak.",
  ],
};

describe.each([
  { depth: "with a tree", parsed: true },
  { depth: "by words and chunks alone", parsed: false },
])("status $depth", ({ parsed }) => {
  it.each(Object.entries(SENTENCES).flatMap(([status, texts]) => texts.map((text) => [text, status])))(
    "%s is %s",
    async (text, status) => {
      expect((await qualify(text, { parsed })).status).toBe(status);
    },
  );

  it("keeps negation, doubt and source apart", async () => {
    expect(await qualify("Nokia may not *buy Siemens, analysts said.", { parsed })).toMatchObject({
      status: "negated",
      negated: true,
      uncertain: true,
      source: { text: "analysts" },
    });
  });
});

describe("status of extracted instances", () => {
  const statuses = async (text: string) =>
    Object.fromEntries((await extract(text)).map(({ predicate, status }) => [predicate.lemma, status]));

  it("leaves a title asserted inside reported speech", async () => {
    expect(await statuses("Reuters reported that Nokia chairman Tom Baker visited Paris.")).toEqual({
      "be chairman": "asserted",
      visit: "attributed",
      report: "asserted",
    });
  });

  it("negates an instance whose only object is ruled out", async () => {
    const found = [{ role: "direct_object", first: 5, end: 6 }] as const;
    expect((await qualify("Nokia *bought Siemens, not Philips.", { extraction: { arguments: found } })).negated).toBe(
      true,
    );
    expect((await qualify("Nokia *bought Siemens, not Philips.")).negated).toBe(false);
  });
});
