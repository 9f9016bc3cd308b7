import { type Features, logit } from "../../learning/logistic-regression.js";
import type { Classified } from "./module.js";
import type { Filler } from "./phrasing.js";
import type { View } from "./view.js";

/** What an instance's confidence is judged from. The first two fillers are its likeliest pair. */
export function evidenceOf({ sentence }: View, predicate: Classified, fillers: readonly Filler[]): Features {
  const [first, second] = fillers;
  const isNationality = ({ candidate }: Filler): boolean =>
    sentence.names.some((name) => name.type === "NORP" && name.first === candidate.first);
  return {
    [predicate.type]: 1,
    predicate: logit(predicate.chance),
    "likeliest argument": logit(first.chance),
    "second argument": logit(second.chance),
    "all three": logit(predicate.chance * first.chance * second.chance),
    "further arguments": Math.min(fillers.length - 2, 3),
    "no subject": Number(!fillers.some(({ role }) => role === "subject")),
    nationality: Number(fillers.some(isNationality)),
    pronoun: Number(fillers.some(({ candidate }) => candidate.mention?.antecedent)),
    distance: Math.log(1 + Math.abs(first.candidate.head - second.candidate.head)),
  };
}
