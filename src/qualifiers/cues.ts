// The words that change the status of what they govern. The engine that reads them is in scope.ts.

import { wordSet } from "../core/word-set.js";
import { UTTERANCES } from "../language/speech.js";

/** What a word does to the clause or event noun that completes it. */
export type Effect =
  /** It holds as far as the word does: "managed to". */
  | "implies"
  /** As `implies` when told of the past, and as `plans` otherwise: "allowed Lee to". */
  | "enables"
  /** It holds whatever becomes of the word: "regrets that". */
  | "presupposes"
  /** It does not hold: "failed to". */
  | "refutes"
  /** As `refutes`, but what was turned down was still put forward: a rejected bid is a bid. */
  | "rejects"
  /** It is open, and negating the word negates it: "plans to", "has no plans to". */
  | "plans"
  /** As `plans`, and somebody's view: "predicts that". */
  | "predicts"
  /** It is open either way: "wonders if". */
  | "doubts"
  /** It is open, and leans to no: "unlikely to". */
  | "disfavours"
  | "says"
  /** As `says`, and negating the word negates it: "does not think that". */
  | "believes"
  | "denies";

/**
 * An effect, the forms of complement that it holds for, and the lemmas (verbs, nouns and adjectives alike).
 * A form is `that` (a finite clause), `to` (an infinitive), `ing` (a gerund), `object` or `subject` (an event noun),
 * `overture` (an object among the OVERTURES or UNDERTAKINGS), `passive-to` ("is said to"),
 * or a preposition before a gerund or event noun (`toward` stands for "to" there).
 */
type Row = readonly [effect: Effect, forms: string, lemmas: string];

const ROWS: readonly Row[] = [
  [
    "says",
    "that",
    `${UTTERANCES} post indicate charge inform notify assure rule estimate hear read hint imply signal specify point_out
    determine find show surface circulate accusation allegation assertion statement announcement contention argument
    testimony admission complaint suggestion word finding`,
  ],
  [
    "believes",
    "that",
    "think believe feel reckon consider suppose assume understand figure belief view opinion convinced",
  ],
  ["says", "passive-to", "say report allege claim repute state"],
  ["believes", "passive-to", "think believe consider understand deem presume suspect estimate"],
  ["says", "to", "claim profess purport"],
  ["believes", "to", "believe consider deem"],
  ["says", "ing toward", "admit confess report"],
  ["says", "object", "allege report"],
  ["says", "of", "accuse accusation allegation suspect suspicion report claim charge"],
  ["says", "with", "charge credit"],
  ["says", "for", "blame indict charge"],
  ["believes", "as", "regard view see describe characterise characterize portray"],
  ["denies", "that ing object", "deny denial dispute refute"],

  [
    "predicts",
    "that",
    `expect predict forecast anticipate hope fear suspect speculate guess bet worry promise pledge vow threaten imagine
    dream expectation prediction speculation suspicion concern worried afraid hopeful`,
  ],
  [
    "plans",
    "that",
    `propose recommend demand request urge require insistence wish prefer intend stipulate ensure possible likely probable
    possibility chance likelihood probability risk seem appear rumour rumor proposal condition assumption hypothesis`,
  ],
  ["doubts", "that", "ask wonder question doubt doubtful unclear uncertain unknown unsure pretend"],
  ["disfavours", "that to", "unlikely improbable reluctant unwilling loath hesitant"],
  [
    "plans",
    "ing object",
    `plan propose consider contemplate mull weigh explore seek want expect anticipate await envisage recommend suggest urge
    demand request threaten promise pledge risk favour favor advocate schedule attempt predict forecast intend prepare
    postpone delay eye order pursue approve authorise authorize negotiate`,
  ],
  ["plans", "ing", "discuss study oppose support imagine fear"],
  [
    "plans",
    "for",
    "call plan proposal hope push press ask wait prepare aim prospect demand request schedule set due agreement term deadline",
  ],
  ["doubts", "subject", "need require await hinge depend"],
  ["doubts", "object", "need require lack solicit"],
  [
    "plans",
    "of",
    `think dream hope plan intention aim goal purpose idea possibility prospect chance likelihood risk danger threat fear
    option rumour rumor talk speculation favour favor verge brink capable way means event approval`,
  ],
  ["plans", "toward", "commit agree close open view look_forward step object"],
  ["plans", "about", "think talk speculation rumour rumor"],
  ["plans", "in", "interest interested"],
  [
    "plans",
    "on",
    "plan intent keen bent count insist conditional contingent depend talk negotiation discussion agree agreement",
  ],
  ["plans", "at", "aim look hint"],
  ["plans", "against", "warn advise caution"],

  ["refutes", "to", "fail failure refuse refusal decline neglect forget omit cease unable inability impossible forbid"],
  ["refutes", "that", "untrue false wrong impossible myth"],
  ["refutes", "ing", "stop cease quit"],
  [
    "refutes",
    "ing object",
    "avoid avert prevent cancel call_off abandon scrap shelve abort drop withdraw rule_out forgo",
  ],
  [
    "refutes",
    "from",
    "prevent stop bar ban prohibit block keep refrain abstain deter dissuade preclude restrain disqualify far back_away",
  ],
  ["refutes", "of", "acquit clear innocent incapable short"],
  ["refutes", "against", "decide"],
  ["rejects", "object", "reject refuse decline dismiss block veto thwart foil rebuff spurn turn_down"],
  ["rejects", "overture", "lose drop withdraw abandon end terminate give_up break_off"],
  ["rejects", "in", "fail"],
  ["rejects", "out of", "back_out pull_out"],
  ["rejects", "subject", "fail collapse fall_through false untrue unfounded baseless groundless"],

  [
    "implies",
    "to",
    `manage begin start continue proceed go_on come happen get help force compel oblige cause lead make let dare bother
    remember turn_out prove use serve live grow grow_up return rise combine team_up join able enough first last second
    third latest quick persuade convince prompt inspire opt choose team`,
  ],
  ["implies", "that", "true mean case clear obvious evident prove demonstrate turn_out evidence proof sign indication"],
  [
    "implies",
    "object",
    `complete make hold conduct carry_out launch begin start reach sign win receive give have take get gain obtain secure
    attract finance fund`,
  ],
  ["implies", "in", "succeed result engage"],
  ["implies", "subject", "begin start resume open close happen occur take go_ahead proceed be"],
  ["enables", "to", "allow enable permit"],
  [
    "presupposes",
    "that",
    `know realise realize regret discover learn notice forget remember recognise recognize find_out see resent mind
    care aware unaware glad sorry happy pleased proud surprised fact news`,
  ],
  [
    "presupposes",
    "to",
    "glad sorry happy pleased proud delighted honoured honored thrilled surprised shocked lucky fortunate sad find know",
  ],
  ["presupposes", "ing", "regret remember recall forget resent enjoy"],
];

const EFFECTS = new Map<string, Map<string, Effect>>();
for (const [effect, forms, lemmas] of ROWS) {
  for (const written of wordSet(lemmas)) {
    const lemma = written.replace("_", " ");
    const byForm = EFFECTS.get(lemma) ?? new Map<string, Effect>();
    for (const form of wordSet(forms)) byForm.set(form, effect);
    EFFECTS.set(lemma, byForm);
  }
}

export function effectOf(lemma: string, form: string): Effect | undefined {
  return EFFECTS.get(lemma)?.get(form);
}

export function isCue(lemma: string): boolean {
  return EFFECTS.has(lemma);
}

export const NEGATORS = wordSet("not n't nt never neither nor nowhere");
/** "not only bought" still bought. */
export const AFTER_IDLE_NOT = wordSet("only just merely simply least surprisingly before until");
/** Negated, these leave no doubt: "never stopped", as against "did not refuse". */
export const SURE_WHEN_NEGATED = wordSet("fail forget neglect stop cease prevent avoid");
/** Negated, these take their clause for granted: "never imagined that". */
export const SURPRISES = wordSet("imagine guess dream understand");
export const IN_VAIN = wordSet("unsuccessfully vainly vain");
/** "nearly doubled" says how much, not whether. */
export const SCALAR_VERBS = wordSet("double triple treble quadruple halve complete finish");
/** "went according to plan" cites nobody. */
export const NO_SOURCES = wordSet("plan schedule size need needs age");
/** "one of the owners" stands where "the owner" would. */
export const PARTITIVES = wordSet("one two three some round series");
/** "the first woman to lead Acme" did lead it. */
export const RANKS = wordSet("first second third fourth fifth sixth 0th 00th last only few");
/** These put a second act later than the date of the first. */
export const AFTERWARDS = wordSet("later then subsequently eventually now");
/** An attempt lies at the time of its verb; any other plan lies after it. */
export const ATTEMPTS = wordSet("try attempt seek");
/** "nearly bought" did not. */
export const NEAR_MISSES = wordSet("almost nearly");
export const NEGATIVE_PRONOUNS = wordSet("nobody none noone neither");
export const OCCASIONS = wordSet("time point stage circumstances");
/** "no" before one of these negates nothing else: "no fewer than", "no doubt". */
export const AFTER_IDLE_NO = wordSet("fewer less more doubt choice option alternative secret sooner wonder matter");

export const HEDGES = wordSet(`probably possibly perhaps maybe likely potentially presumably conceivably hopefully
  seemingly apparently tentatively provisionally conditionally`);
/** These mark a claim as somebody else's without saying whose. */
export const HEARSAY =
  wordSet(`allegedly reportedly supposedly purportedly reputedly alleged reported supposed purported
  reputed suspected`);
/** "would later become" tells of the past. */
export const HINDSIGHT = wordSet("later eventually subsequently ultimately soon");

/** Before a noun: what it names has not come about. */
export const NOT_YET = wordSet(`proposed planned possible potential prospective pending expected anticipated intended
  upcoming forthcoming impending imminent scheduled future likely probable rumoured rumored threatened mooted
  contemplated hypothetical would-be any`);
/** Before a noun: what it names never came about. */
export const CALLED_OFF = wordSet(`failed aborted abortive abandoned cancelled canceled scrapped attempted unsuccessful
  thwarted foiled blocked rejected`);
/** Acts that have happened even when they come to nothing. */
export const OVERTURES = wordSet(`bid offer proposal approach request appeal application attempt effort talk negotiation
  claim allegation accusation call demand invitation suit lawsuit complaint campaign candidate candidacy challenge`);
/** These can be dropped or ended as an overture can, and then their aim is off: "ended its agreement to buy". */
export const UNDERTAKINGS = wordSet("agreement deal pact plan");

/** Changes that are argued over and ruled on before they happen. */
export const TRANSACTIONS = wordSet(
  "purchase acquisition takeover take-over buyout buy-out merger sale disposal tie-up privatisation privatization",
);
/** Whether or not one does this about one of the TRANSACTIONS, it is still to come: "would not oppose the sale". */
export const DELIBERATIONS = wordSet(`oppose opposed opposition object objection resist fight contest support back
  backing endorse vote ballot decide decision rule ruling review examine scrutinise scrutinize discuss discussion debate
  clear clearance approval consent permission allow permit agree cover halt stop`);

export const CONDITIONS = wordSet("if unless whether provided providing assuming supposing lest");
/** A clause under one of these did not happen. */
export const EXCLUSIONS = wordSet("without instead rather");
/** A clause under one of these is as open as the main clause, unless it is in the past tense. */
export const SEQUELS = wordSet("when once until till before after as while by in through so");
/** An event under one of these is background to the clause, and taken for granted. */
export const BACKGROUND = wordSet("after following since despite amid over because due");
export const WH_ADVERBS = wordSet("when where why how");
/** An infinitive of one of these after a past event tells its outcome, not its aim: "beat Lee to win the cup". */
export const OUTCOMES = wordSet(
  "become win form claim clinch reach earn finish advance seal level equal equalise equalize retain achieve",
);

/** Whoever does one of these to a claim makes it: "voiced fears that". */
export const VOICINGS = wordSet("express voice make issue repeat");

/** "ex-chief executive" is one former post, and "ex-model wife" is not. */
export const POST_WORDS = wordSet("chief deputy vice assistant head executive general prime");
export const FORMER_ADJECTIVES = wordSet(`former ex ex- onetime one-time erstwhile then retired ousted deposed sacked
  previous formerly`);
/** With a state, as against a single act, these mean that it is over: "once owned", but not "once met". */
export const FORMER_ADVERBS = wordSet("previously once");
export const STATE_VERBS = wordSet(`be work serve own head run lead chair manage coach employ live belong control hold
  know call base represent teach`);
