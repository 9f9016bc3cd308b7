const IRREGULAR: ReadonlyMap<string, string> = new Map(
  `bear born,beat beaten,become become,begin begun,bid bid,bind bound,bite bitten,blow blown,break broken,breed bred,
  bring brought,broadcast broadcast,build built,buy bought,cast cast,catch caught,choose chosen,cut cut,deal dealt,
  do done,draw drawn,drive driven,eat eaten,feed fed,feel felt,fight fought,find found,flee fled,fly flown,
  forbid forbidden,forecast forecast,forget forgotten,forgive forgiven,freeze frozen,get got,give given,go gone,
  grow grown,have had,hear heard,hide hidden,hit hit,hold held,hurt hurt,keep kept,know known,lay laid,lead led,
  leave left,lend lent,let let,lose lost,make made,mean meant,meet met,pay paid,put put,quit quit,read read,
  ride ridden,run run,say said,see seen,seek sought,sell sold,send sent,set set,shake shaken,shed shed,shoot shot,
  show shown,shut shut,sing sung,sink sunk,slay slain,speak spoken,spend spent,spin spun,split split,spread spread,
  stand stood,steal stolen,strike struck,swear sworn,sweep swept,take taken,teach taught,tear torn,tell told,
  think thought,throw thrown,upset upset,wear worn,win won,write written`
    .split(/,\s*/)
    .map((pair) => pair.split(" ") as [string, string]),
);

const PREFIX = /^(?:.+-|re|out|over|under|up|with|mis)/;

/** One short syllable, or a stressed last one: "ban", "transfer". */
const DOUBLES_LAST = /^[^aeiou]*[aeiou][bdgmnprt]$|(?:[^o]mit|[^f]fer|pel|trol|quit|quip|cur)$/;

/** "sell" to "sold". `written` is the sentence's own word, when that is known to be a participle. */
export function pastParticiple(verb: string, written?: string): string {
  const prefix = IRREGULAR.has(verb) ? "" : (PREFIX.exec(verb)?.[0] ?? "");
  const irregular = IRREGULAR.get(verb.slice(prefix.length));
  if (irregular) return prefix + irregular;
  if (written?.startsWith(verb.slice(0, 2)) && !written.endsWith("ing")) return written;
  if (/[^e]ed$/.test(verb)) return verb;
  if (verb.endsWith("e")) return `${verb}d`;
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ied`;
  return DOUBLES_LAST.test(verb) ? `${verb}${verb.at(-1)}ed` : `${verb}ed`;
}
