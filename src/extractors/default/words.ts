import { wordSet } from "../../core/word-set.js";

/** A name that modifies one of these is what acts: "Saudi officials blamed", "Israeli jets struck". */
export const ACTS_FOR_NAME = wordSet(`government official authority administration regime cabinet parliament board
  management police court prosecutor regulator investigator negotiator delegation diplomat ministry department agency
  military army navy force troop soldier marine militia militant rebel fighter insurgent guerrilla coalition warplane jet
  aircraft helicopter drone missile airstrike strike tank warship team side club party unit subsidiary arm division group
  company firm leader lawmaker shareholder spokesman spokeswoman spokesperson newspaper channel network`);

/** These say what kind of thing a name is, and the phrase means no more than the name: "the city of Deraa". */
export const KINDS_OF_NAME = wordSet(`city town village capital state province region district county area island port
  suburb neighbourhood neighborhood borough territory republic kingdom nation country enclave resort peninsula valley
  unit subsidiary division business group company firm club team side party band newspaper magazine channel network
  film movie series show album song single novel book game brand chain website`);

/** With an event noun these add nothing: "completed its purchase of" is "purchase". */
export const LIGHT_VERBS = wordSet("complete make conduct carry launch finalize finalise close commit perform pay");

/** Adjectives that are part of a post's name. */
export const IN_TITLE =
  wordSet(`prime chief vice deputy executive general managing financial operating foreign assistant
  associate senior acting interim shadow national first head lead central interior supreme special`);

export const OF_PLACE = wordSet("in at near outside inside across throughout");
