import type { Sentence } from "../../core/sentence.js";

export interface Currency {
  /** The ISO 4217 code, or the bare word ("franc") where the text does not say whose it is. */
  readonly unit: string;
  /** 0.01 for cents and pence. */
  readonly factor: number;
}

/** A table written as `words:value`, with a slash between words that share a value. */
function table(list: string): ReadonlyMap<string, string> {
  return new Map(
    list.split(/,\s*/).flatMap((entry) => {
      const [words, value] = entry.split(":");
      return words.split("/").map((word) => [word, value] as const);
    }),
  );
}

const SIGNS = table(`$/us$:USD, £:GBP, €:EUR, ¥:JPY, ₹/rs/rs.:INR, ₩:KRW, ₽:RUB, ₪:ILS, ₦:NGN, ₱:PHP, a$:AUD, c$:CAD,
  hk$:HKD, nz$:NZD, s$:SGD, r$:BRL, dm:DEM, rmb:CNY, sfr:CHF, ffr:FRF`);
/** Before a dollar sign that is a token of its own. */
const DOLLAR_LETTERS = table("au/aud/aus:AUD, ca/cad/can/cdn:CAD, nt:TWD, mx:MXN, sg:SGD, z:ZWD");
const CODES = new Set(Intl.supportedValuesOf("currency"));
/** Codes that are more often words or names. */
const NO_CODES = new Set("ALL AMD BAM BOB COP CUP GEL MAD MOP PEN SOS TOP TRY".split(" "));

// By normal form, in which "stg" is "pounds" and "dlrs" is "dollars".
const NAMES = table(`sterling/pound:GBP, euro:EUR, yen:JPY, yuan/renminbi:CNY, mark/deutschemark/deutschmark:DEM,
  guilder:NLG, peseta:ESP, lire:ITL, rouble/ruble:RUB, won:KRW, rand:ZAR, baht:THB, ringgit:MYR, rupiah:IDR, zloty:PLN,
  forint:HUF, shekel:ILS, naira:NGN, drachma:GRD, escudo:PTE, schilling:ATS, markka:FIM, reais:BRL, cruzado:BRC,
  ecu:XEU, sdr:XDR, hryvnia:UAH, taka:BDT, kronor:SEK, dollar:USD`);

/** The names that several countries give their money, each with the words that tell which is meant. */
const SHARED: ReadonlyMap<string, ReadonlyMap<string, string>> = new Map(
  Object.entries({
    dollar: `u.s./us/u.s/american:USD, canadian/can:CAD, australian:AUD, new zealand/n.z./nz:NZD, hong kong/h.k./hk:HKD,
      singapore:SGD, taiwan:TWD, malaysian:MYR, zimbabwe/zimbabwean:ZWD`,
    pound: "egyptian:EGP, irish:IEP, lebanese:LBP, syrian:SYP, british:GBP",
    franc:
      "swiss/switzerland/zurich:CHF, french/france/paris:FRF, belgian/belgium/brussels:BEF, luxembourg:LUF, cfa:XOF",
    crown: "swedish/sweden/stockholm:SEK, norwegian/norway/oslo:NOK, danish/denmark:DKK, czech:CZK, icelandic:ISK",
    peso: "mexican/mexico:MXN, philippine/philippines/manila:PHP, argentine/argentina:ARS, chilean/chile:CLP, colombian/colombia:COP",
    rupee: "indian/india:INR, pakistani/pakistan:PKR, sri lankan/sri lanka:LKR, nepalese/nepal:NPR",
    lira: "turkish/turkey:TRY, italian/italy:ITL",
    dinar: "kuwaiti/kuwait:KWD, iraqi/iraq:IQD, jordanian/jordan:JOD, bahraini/bahrain:BHD",
    riyal: "saudi:SAR, qatari/qatar:QAR",
    dirham: "uae/emirati/dubai:AED, moroccan/morocco:MAD",
  }).map(([name, list]) => [name, table(list)]),
);
const SPELLINGS = table("cent/ct:dollar, p/pence/penny:pound, krona/krone/kroner:crown");
const HUNDREDTHS = /^(?:cents?|cts?|p|pence|penny)$/;
const DOLLARS = SHARED.get("dollar") as ReadonlyMap<string, string>;
/** A wire story says "Canadian dlrs" once, and "dlrs" from then on. */
const WHOSE_DLRS = new RegExp(
  String.raw`\b(${[...DOLLARS.keys()].join("|").replaceAll(".", "\\.")})\s+(?:dlrs?|cts|cents)\b`,
  "gi",
);

/** Reads the currencies of one document, which may say only once whose francs it means. */
export class Currencies {
  private readonly byCountry = new Map<string, string>();
  private dollars: { at: number; unit: string }[] | undefined;

  constructor(private readonly text: string) {}

  /** A sign or code that ends just before the token, and where it begins. */
  before({ words, normal, start, end }: Sentence, token: number): (Currency & { first: number }) | undefined {
    const sign = token - 1;
    // By the word itself, since every sign has the same normal form.
    const unit = SIGNS.get(words[sign]?.toLowerCase()) ?? codeOf(words[sign]);
    if (!unit) return undefined;
    const isJoined = words[sign] === "$" && end[sign - 1] === start[sign];
    const own = isJoined ? DOLLAR_LETTERS.get(normal[sign - 1]) : undefined;
    return { unit: own ?? unit, factor: 1, first: own ? sign - 1 : sign };
  }

  /** A name or code that begins at the token, and where it ends. */
  after(sentence: Sentence, token: number): (Currency & { end: number }) | undefined {
    const { words, normal, start } = sentence;
    const code = codeOf(words[token]) ?? (words[token] === "€" ? "EUR" : undefined);
    if (code) return { unit: code, factor: 1, end: token + 1 };
    for (let at = token; at < Math.min(token + 3, words.length); at++) {
      const singular = normal[at].endsWith("s") && normal[at] !== "reais" ? normal[at].slice(0, -1) : normal[at];
      const name = SPELLINGS.get(singular) ?? singular;
      if (!NAMES.has(name) && !SHARED.has(name)) continue;
      const country = normal.slice(token, at).join(" ");
      const stated = country === "euro" ? "EUR" : SHARED.get(name)?.get(country);
      const isNationality = sentence.names.some((one) => one.type === "NORP" && one.first === token && one.end === at);
      if (country && !stated && !(isNationality && NAMES.has(name) && !SHARED.has(name))) continue;
      if (isOtherSense(sentence, at, name)) return undefined;
      const unit = stated ?? inSentence(sentence, name) ?? this.unstated(words[at], name, start[at]);
      const end = at + (name === "pound" && normal[at + 1] === "sterling" ? 2 : 1);
      return { unit, factor: HUNDREDTHS.test(normal[at]) ? 0.01 : 1, end };
    }
    return undefined;
  }

  private unstated(word: string, name: string, offset: number): string {
    if (!/^(?:dlr|ct)s?$/i.test(word)) return NAMES.get(name) ?? this.ofOnlyCountry(name);
    this.dollars ??= Array.from(this.text.matchAll(WHOSE_DLRS), ({ 1: country, index }) => ({
      at: index,
      unit: DOLLARS.get(country.toLowerCase()) as string,
    }));
    return this.dollars.findLast(({ at }) => at < offset)?.unit ?? "USD";
  }

  /** The francs of a text that names Switzerland, and neither France nor Belgium, are Swiss. */
  private ofOnlyCountry(name: string): string {
    let unit = this.byCountry.get(name);
    if (unit === undefined) {
      const countries = SHARED.get(name) as ReadonlyMap<string, string>;
      const named = this.text.match(new RegExp(`\\b(?:${[...countries.keys()].join("|")})\\b`, "gi")) ?? [];
      const units = new Set(named.map((country) => countries.get(country.toLowerCase()) ?? name));
      unit = units.size === 1 ? [...units][0] : name;
      this.byCountry.set(name, unit);
    }
    return unit;
  }
}

/** "France repaid 2 billion francs" */
function inSentence({ normal }: Sentence, name: string): string | undefined {
  const units = new Set(NAMES.has(name) ? [] : normal.flatMap((word) => SHARED.get(name)?.get(word) ?? []));
  return units.size === 1 ? [...units][0] : undefined;
}

function codeOf(word: string | undefined): string | undefined {
  return word !== undefined && CODES.has(word) && !NO_CODES.has(word) ? word : undefined;
}

/** "500 pounds of copper", "the two won seats" */
function isOtherSense({ words, normal, upos }: Sentence, token: number, name: string): boolean {
  if (name === "won") return upos[token] === "VERB" && !normal[token - 1].endsWith("illion");
  const isWeighed = () => normal.slice(Math.max(0, token - 4), token).some((word) => word.startsWith("weigh"));
  return /^pound/i.test(words[token]) && (normal[token + 1] === "of" || isWeighed());
}
