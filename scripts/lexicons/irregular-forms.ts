// English's irregular inflections: the lemma, then its forms.

const table = (list: string): string[][] => list.split(",").map((entry) => entry.trim().split(/\s+/));

/** Compounds ("overtake", "withdraw") follow their last part and are not listed. */
export const IRREGULAR_VERBS = table(`arise arose arisen, awake awoke awoken, bear bore born borne, beat beaten,
  begin began begun, bend bent, beseech besought, bid bade bidden, bind bound, bite bit bitten, bleed bled,
  blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt, buy bought, catch caught,
  choose chose chosen, cling clung, come came, creep crept, deal dealt, dig dug, dive dove, do did done does,
  draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen,
  feed fed, feel felt, fight fought, find found, flee fled, fling flung, fly flew flown, forsake forsook forsaken,
  freeze froze frozen, get got gotten, give gave given, go went gone goes, grind ground, grow grew grown, hang hung,
  have has had, hear heard, hew hewn, hide hid hidden, hold held, keep kept, kneel knelt, know knew known, lay laid,
  lead led, lean leant, leap leapt, learn learnt, leave left, lend lent, lie lay lain, light lit, lose lost, make made,
  mean meant, meet met, mow mown, pay paid, plead pled, prove proven, ride rode ridden, ring rang rung, rise rose risen,
  run ran, say said, see saw seen, seek sought, sell sold, send sent, sew sewn, shake shook shaken, shear shorn,
  shine shone, shoot shot, show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, slay slew slain,
  sleep slept, slide slid, sling slung, slink slunk, smell smelt, smite smote smitten, sneak snuck, sow sown,
  speak spoke spoken, speed sped, spell spelt, spend spent, spill spilt, spin spun, spit spat, spoil spoilt,
  spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk, strew strewn,
  stride strode, strike struck stricken, string strung, strive strove striven, swear swore sworn, sweep swept,
  swell swollen, swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told, think thought,
  throw threw thrown, tread trod trodden, wake woke woken, wear wore worn, weave wove woven, weep wept, win won,
  wind wound, wring wrung, write wrote written, shed, wed, embed`);

export const VERB_PREFIXES = "be for fore in inter mis off out over par pre re un under up way with".split(" ");

export const IRREGULAR_NOUNS = table(`child children, grandchild grandchildren, schoolchild schoolchildren, foot feet,
  tooth teeth, goose geese, mouse mice, louse lice, ox oxen, life lives, wife wives, housewife housewives,
  midwife midwives, knife knives, leaf leaves, half halves, self selves, shelf shelves, thief thieves, wolf wolves,
  calf calves, loaf loaves, elf elves, hoof hooves, scarf scarves, dwarf dwarves, wharf wharves, criterion criteria,
  phenomenon phenomena, bacterium bacteria, curriculum curricula, memorandum memoranda, referendum referenda,
  millennium millennia, stratum strata, spectrum spectra, corpus corpora, genus genera, alumnus alumni, fungus fungi,
  nucleus nuclei, stimulus stimuli, cactus cacti, radius radii, larva larvae, formula formulae, antenna antennae,
  index indices, matrix matrices, appendix appendices, vertex vertices, quiz quizzes, series, species, means, news,
  headquarters, politics, economics, physics, mathematics, ethics, athletics, clothes, thanks, barracks, crossroads,
  whereabouts, outskirts, corps, earnings, proceeds, surroundings, arrears, remains, troops, goods, premises,
  base bases, superhero superheroes`);

export const IRREGULAR_ADJECTIVES = table(
  "good better best, bad worse worst, far farther farthest further furthest, old elder eldest",
);
