const PUBLIC_BODY =
  /\b(?:ministry|department|commission|committee|council|court|parliament|congress|senate|house|government|administration|authority|agency|office|bureau|party|union|association|federation|organi[sz]ation|university|police|army|navy|treasury|reserve|exchange|nations|community|EU|EC|UN|SEC|FBI|IMF|NATO|OPEC)\b/i;
const COMPANY = /\b(?:inc|corp|corporation|co|company|ltd|plc|llc|ag|holdings)\b/i;

/** What in a name shows that the noun fits it. */
const CUES: Record<string, RegExp> = {
  bank: /ban[ckq]|reserve|savings|\bfed\b/i,
  airline: /\bair|\bjet|aero/i,
  carrier: /\bair|\bjet|aero|tele/i,
  insurer: /insur|assur|\blife\b/i,
  carmaker: /motor|auto/i,
  automaker: /motor|auto/i,
  broadcaster: /broadcast|television|\btv\b|radio|^.B[CS]$/i,
  agency: /agency|administration|authority|bureau|office|service|commission/i,
  club: /\b(?:club|fc|united|city|rovers)\b/i,
};

/** How well "the company", "the bank" and the like fit an organisation, by its name. 1 is no evidence either way. */
export function fitOfNoun(noun: string, name: string): number {
  if (CUES[noun]?.test(name)) return 3;
  if (noun === "group") return 1;
  if (noun === "agency") return COMPANY.test(name) ? 0.3 : 1;
  return PUBLIC_BODY.test(name) && !COMPANY.test(name) ? 0 : 1;
}
