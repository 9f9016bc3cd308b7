import { wordSet } from "../../core/word-set.js";

/** A country or a body acts through these: "Saudi officials blamed", "Israeli jets struck". */
export const AGENTS = wordSet(`government official authority administration regime cabinet parliament police court
  prosecutor regulator investigator negotiator delegation diplomat military army navy force troop soldier warplane jet
  aircraft helicopter drone missile airstrike strike tank warship team side leader spokesman spokeswoman spokesperson`);

/** Only an organisation acts through these: "Acme's board" is Acme, but "a British firm" is not Britain. */
export const ORGANS = wordSet(`board management shareholder unit subsidiary arm division group company firm club party
  newspaper channel network militia militant rebel fighter insurgent guerrilla lawmaker`);

/** These say what kind of thing a name is, and the phrase means no more than the name: "the city of Deraa". */
export const KINDS_OF_NAME = wordSet(`city town village capital state province region district county area island port
  suburb neighbourhood neighborhood borough territory republic kingdom nation country enclave resort peninsula valley
  unit subsidiary division business company firm club side party band newspaper magazine channel network
  film movie series show album song single novel book brand chain website agency`);

/** With an event noun these add nothing: "completed its purchase of" is "purchase". */
export const LIGHT_VERBS = wordSet("complete make conduct carry launch finalize finalise close commit perform pay");

/** Verbs whose subjects, with nothing else, do it to each other: "A and B merged". */
export const RECIPROCAL_VERBS = wordSet(`merge meet marry wed divorce date separate split clash fight battle compete
  collaborate cooperate partner team negotiate talk speak discuss agree disagree sign form establish hold reach resume
  restore exchange trade share combine unite join work perform star co-star co-write co-found co-host play face draw tie
  quarrel argue feud reunite reconcile collide border have announce begin start create launch enter conclude settle`);

/** Verbs that keep the "of" of their noun: "its disposal of Brio". */
export const VERBS_WITH_OF = wordSet("dispose warn die complain dream speak talk hear approve disapprove");

/** These only count the noun after them: "import 80 tonnes of wheat" is "import wheat". */
export const MEASURES =
  wordSet(`dlr dollar stg pound yen mark franc euro p pence cent ct worth tonne ton barrel bushel bag gallon litre
  ounce bale mln all some most number amount total`);

export const OF_PLACE = wordSet("in at near outside inside across throughout");
export const OF_ALTERNATIVE = wordSet("instead rather");
export const OF_EXAMPLE = wordSet("such including like");
/** Before the other party to a deed, which therefore reads true without the verb's object: "sell to a unit of". */
export const OF_PARTY = wordSet("to from with against");
