import { frequency, NOUN, readSenses, readSynsets, type Sense, VERB } from "../../src/evaluation/annotator/wordnet.js";
import type { NounClass } from "../../src/language/noun-classes.js";

// WordNet's lexicographer files.
const ACT_OR_EVENT = [4, 11];
/** Communication, possession, process and state: "announcement", "payment", "growth", "ownership". */
const NEARLY_EVENT = [10, 21, 22, 26];
/** Animal, artifact, body, food, group, location, object, person, plant, substance and time. */
const THING = [5, 6, 8, 13, 14, 15, 17, 18, 20, 27, 28];
const CLASSES = new Map<number, NounClass>([
  [18, "person"],
  [14, "group"],
  [15, "location"],
]);

/** Where WordNet's main sense is not the one of news and reference text. "-" is none. */
const pairs = (list: string) =>
  list
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]);
const EVENT_CORRECTIONS = pairs(`meeting:meet takeover:take_over buyout:buy_out merger:merge alliance:ally
  partnership:partner divorce:divorce marriage:marry sale:sell bid:bid offer:offer deal:deal loan:lend death:die
  birth:bear victory:win defeat:defeat lawsuit:sue arrest:arrest launch:launch release:release approval:approve
  agreement:agree investment:invest donation:donate split:split interview:interview tour:tour support:support
  loss:lose talk:talk appointment:appoint resignation:resign dispute:dispute ban:ban threat:threaten call:call
  complaint:complain apology:apologize claim:claim lease:lease contract:contract protest:protest clash:clash
  capital:- television:- information:- medicine:- fiction:- condition:- option:- instance:- memorial:- sport:-
  document:- function:- difference:- chance:- foundation:- administration:- location:- commission:- job:- position:- post:- office:- place:- service:- game:- market:- business:- part:- role:- case:- thing:- way:-`);
const CLASS_CORRECTIONS = pairs(`person:person head:person chair:person boss:person star:person group:group
  unit:group division:group subsidiary:group affiliate:group bank:group airline:group carrier:group insurer:group
  retailer:group broadcaster:group newspaper:group manufacturer:group maker:group regulator:group
  location:location capital:location island:location river:location village:location country:location
  state:location nation:location source:person spokesperson:person executive:person mutation:- browser:- server:-
  law:- data:- line:- content:- series:- flight:- traffic:- column:- meeting:- set:- table:- end:- position:- post:-
  top:- front:- direction:- tip:- side:group`);

const nouns = readSenses(NOUN);
const nounSynsets = readSynsets("noun");

/** A noun's senses, without those in which it is a name: "Bush" the president. */
function commonSenses(noun: string): Sense[] {
  return (nouns.get(noun) ?? []).filter(({ offset }) => nounSynsets.get(offset)?.words.includes(noun));
}

function corrected(found: [string, string][], corrections: [string, string][]): [string, string][] {
  return [...new Map([...found, ...corrections])]
    .filter(([, value]) => value !== "-")
    .map(([noun, value]) => [noun, value.replace("_", " ")]);
}

export function eventNouns(): [string, string][] {
  const verbs = readSenses(VERB);
  const verbSynsets = readSynsets("verb");
  const verbsOf = (noun: string, { offset }: Sense): string[] => {
    const { words = [], pointers = [] } = nounSynsets.get(offset) ?? {};
    return pointers
      .filter(({ symbol, pos, from }) => symbol === "+" && pos === "v" && words[from - 1] === noun)
      .map(({ offset, to }) => verbSynsets.get(offset)?.words[to - 1].toLowerCase() ?? "");
  };
  const found: [string, string][] = [];
  for (const noun of nouns.keys()) {
    const senses = commonSenses(noun);
    if (senses.length === 0 || THING.includes(senses[0].file)) continue;
    const events = senses.filter(({ file }) => ACT_OR_EVENT.includes(file));
    // A suffix such as "-tion" marks an event even where WordNet files it elsewhere; "state" or "line" needs more.
    const suffixed = /(?:ion|ment|al|ance|ence|ure|ship|ism|ing)$/.test(noun);
    if (!suffixed && frequency(events) < frequency(senses) / 6) continue;
    // The link to the verb may hang on a neighbouring sense: "talk" the conversation, "talk" the lecture.
    const linked = senses.filter((sense) => events.includes(sense) || NEARLY_EVENT.includes(sense.file));
    if (events.length === 0 && !NEARLY_EVENT.includes(senses[0].file)) continue;
    const [verb] = linked
      .flatMap((sense) => verbsOf(noun, sense))
      .sort((a, b) => frequency(verbs.get(b)) - frequency(verbs.get(a)));
    if (verb) found.push([noun, verb]);
  }
  return corrected(found, EVENT_CORRECTIONS);
}

export function nounClasses(): [string, string][] {
  const found = [...nouns.keys()].map((noun): [string, string] => [
    noun,
    CLASSES.get(commonSenses(noun)[0]?.file) ?? "-",
  ]);
  return corrected(found, CLASS_CORRECTIONS);
}
