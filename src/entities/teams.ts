// Tells a city from the club that bears its name, by the words round it.

import type { Name, Sentence } from "../core/sentence.js";
import { wordSet } from "../core/word-set.js";
import { clearLeader } from "./settings.js";

const POSITIONS = `striker midfielder defender goalkeeper keeper winger fullback flanker hooker skipper teammate
  quarterback linebacker pitcher outfielder shortstop goalie goaltender batsman bowler`;
const SPORTS = {
  football: "football soccer footballer striker midfielder midfield goalkeeper equaliser equalizer uefa fifa",
  rugby: "rugby scrum lineout flanker hooker try",
  cricket: "cricket wicket batsman bowler",
  baseball: "baseball pitcher outfielder shortstop inning",
  basketball: "basketball nba",
  hockey: "hockey goaltender nhl",
  "american football": "quarterback linebacker touchdown nfl",
  tennis: "tennis seed wimbledon atp wta",
  golf: "golf golfer birdie",
  athletics: "athletics sprinter marathon iaaf",
};
const ONE_AGAINST_ALL = wordSet("tennis golf athletics");

/** How strongly a word shows that a text is about a team sport, and which sport it belongs to. */
const SPORT_WORDS = new Map<string, { weight: number; sport?: string }>();
for (const word of wordSet(
  "club manager player goal match fan supporter boss stadium squad fixture referee beat score transfer",
))
  SPORT_WORDS.set(word, { weight: 1 });
for (const word of wordSet(`${POSITIONS} league premiership relegation halftime playoff scorer`))
  SPORT_WORDS.set(word, { weight: 2 });
for (const [sport, words] of Object.entries(SPORTS))
  for (const word of wordSet(words)) SPORT_WORDS.set(word, { weight: ONE_AGAINST_ALL.has(sport) ? 0 : 2, sport });
const ENOUGH_WEIGHT = 3;
const TOKENS_PER_WEIGHT = 100;
/** A text with no word of sport this far in is read no further. */
const OPENING_TOKENS = 150;

const TEAM_ONLY = wordSet(`${POSITIONS} full-back centre-back centre-half fly-half scrum-half boss manager chairman`);
const MEMBERS = new Set([
  ...TEAM_ONLY,
  ...wordSet(`coach captain owner player star legend fan supporter squad team-mate defence defense forward prop lock
    signing substitute shirt career debut goal`),
]);
const SAID_BEFORE = wordSet("against v vs versus beat defeat thrash face play host join rejoin with for leader rival");
const SAID_AFTER = wordSet("v vs versus beat defeat thrash win lose draw score sign sack play face lead equalise have");
const LOCATIVES = wordSet("in near outside around across throughout");
const OF_A_PLACE = wordSet("born based area suburb airport hotel hospital police court club");

export interface SportOfText {
  /** The sport that has most of its words, if one has. */
  readonly sport: string | undefined;
  /** It has several different words of team sports, not too thinly spread. A sentence or two need fewer. */
  readonly hasTeams: boolean;
}

export function sportOf(sentences: readonly Sentence[]): SportOfText {
  const seen = new Set<string>();
  const sports = new Map<string, number>();
  let [variety, total, tokens] = [0, 0, 0];
  for (const { lemma, normal, upos } of sentences) {
    if (tokens > OPENING_TOKENS && seen.size === 0) break;
    tokens += lemma.length;
    for (let i = 0; i < lemma.length; i++) {
      const tag = upos[i];
      if (tag !== "NOUN" && tag !== "VERB" && tag !== "PROPN") continue;
      const word = tag === "PROPN" ? normal[i] : lemma[i];
      const found = SPORT_WORDS.get(word);
      if (found === undefined || (tag === "VERB" && found.sport)) continue;
      total += found.weight;
      if (!seen.has(word)) variety += found.weight;
      seen.add(word);
      if (found.sport) sports.set(found.sport, (sports.get(found.sport) ?? 0) + 1);
    }
  }
  const sport = clearLeader(sports);
  const enough = variety >= ENOUGH_WEIGHT + Number(tokens > TOKENS_PER_WEIGHT) && total * TOKENS_PER_WEIGHT >= tokens;
  return { sport, hasTeams: enough && !ONE_AGAINST_ALL.has(sport ?? "") };
}

/** "in Leeds", "the Leeds suburb", "Leeds-born". */
export function isUsedAsPlace(sentence: Sentence, { first, end }: Name): boolean {
  const { normal } = sentence;
  return (
    (LOCATIVES.has(normal[first - 1]) && normal[end] !== "'s" && !MEMBERS.has(wordAt(sentence, end))) ||
    OF_A_PLACE.has(normal[normal[end] === "-" ? end + 1 : end])
  );
}

/** In a text about a team sport: "Leeds boss", "against Leeds", "Leeds won", "Leeds 2-1", "Leeds's Ian Tarn". */
export function isUsedAsTeam(sentence: Sentence, { first, end, type }: Name): boolean {
  const { lemma, normal, upos, names } = sentence;
  const next = wordAt(sentence, end);
  // A player beats and signs too, so a name that was taken for a person's needs the plainest sign.
  if (type === "PER") return TEAM_ONLY.has(next);
  return (
    MEMBERS.has(next) ||
    (SAID_BEFORE.has(lemma[first - 1]) && upos[end] !== "NOUN" && upos[end] !== "PROPN") ||
    (upos[first - 1] !== "ADP" && (SAID_AFTER.has(next) || /^0{1,3}-0{1,3}$/.test(next))) ||
    (normal[end] === "'s" && names.some((other) => other.first === end + 1 && other.type === "PER"))
  );
}

/** A hyphen and the words beside it are three tokens. */
function wordAt({ lemma, normal }: Sentence, at: number): string {
  return normal[at + 1] === "-" ? `${normal[at]}-${normal[at + 2]}` : lemma[at];
}
