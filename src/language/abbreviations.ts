import { wordSet } from "../core/word-set.js";

/** Abbreviations that lead into the next word, so their full stop never ends a sentence. */
export const LEADING = wordSet(`mr mrs ms messrs mmes dr drs prof rev revd fr hon rt gen lt col maj capt cmdr cdr
  adm brig sgt cpl pvt pte supt insp det sen sens rep reps gov govs pres amb atty asst msgr mme mlle mt ft
  vs v cf e.g i.e viz approx`);

/** Abbreviations whose full stop may also be the sentence's. */
export const TRAILING = wordSet(`inc corp co cos ltd bros plc pty bhd mfg intl jr sr esq st ave blvd rd dept univ
  assn govt etc al jan feb apr jun jul aug sep sept oct nov dec ala ariz calif colo conn fla ga kan kans ky md
  mich minn mo mont neb nev okla tenn tex va vt wis wyo ont ph.d`);

/** Abbreviations that are ordinary words too, and count only with a capital after a comma: "Salem, Mass." */
export const STATES = wordSet("ark del ill ind la mass miss ore pa wash");

/** Abbreviations that count only before a number: "No. 10", but "He said no. Then he left." */
export const BEFORE_NUMBER = wordSet("no nos art fig figs vol vols p pp ch sec para op c ca est mar ext tel");

/** Words that, with a capital, nearly always open a sentence rather than go on with a name. */
export const OPENERS = wordSet(`the a an this that these those there here it its he she they we i you his her
  their our my your in on at by for from with as of to but and or so yet if when while after before although
  though because since however meanwhile also then now later earlier last under during despite according some
  many most both each all no not one what who why how which where such other another mr mrs ms dr`);

/** Prefixes that the treebanks keep in one token with the word after their hyphen. */
export const PREFIXES = wordSet(`anti co counter cross de e ex inter intra macro micro mid mini mis multi neo non
  over pan post pre pro pseudo re semi sub super trans ultra un vice`);
