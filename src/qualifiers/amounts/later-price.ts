// A deal's price is often a sentence of its own: "Acme bought Brio. The deal is valued at $5m."
import type { Extraction } from "../../core/extraction.js";
import type { Sentence } from "../../core/sentence.js";
import type { Currencies } from "./currencies.js";
import { type FoundAmount, findAmounts } from "./find-amounts.js";

const TRADE = /^(?:buy|acquire|purchase|sell|take over|merge)\b/;
const DEAL = "(?:deal|transaction|acquisition|purchase|sale|takeover)";
const BEFORE_PRICE = new RegExp(
  `(?:^|said |said that )the (?:${DEAL} (?:is|was) (?:valued at|worth)|(?:purchase price|value of the ${DEAL}) (?:is|was))` +
    "(?: about| around| approximately| some)?$",
);

/** The sentence's only purchase or sale. With two, "the deal" could be either. */
export function onlyDeal(extractions: readonly Extraction[]): Extraction | undefined {
  const deals = extractions.filter(({ lemma }) => TRADE.test(lemma));
  return deals.length === 1 ? deals[0] : undefined;
}

export function statedPrice(sentence: Sentence, currencies: Currencies): FoundAmount | undefined {
  return findAmounts(sentence, currencies).find(
    ({ kind, first }) => kind === "money" && BEFORE_PRICE.test(sentence.normal.slice(0, first).join(" ")),
  );
}
