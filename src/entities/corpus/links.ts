// Carries what some documents say of a name to those that use it without saying.

import { suffixesAgree } from "../company-suffixes.js";
import { countryNamed } from "../countries.js";
import { dropsOnlyKind } from "../short-forms.js";
import { type Cluster, type ClusterOf, compareText, documentsOf, dominant, usualType } from "./clusters.js";
import { type CorpusName, corpusKey, type Link, spellingOf } from "./corpus-name.js";
import { fitsSetting, isSplitScope, isTeam } from "./scopes.js";

/** A short form holds beyond a document if this share of the documents with the full name use it... */
const SHORT_FORM_USE = 1 / 6;
/** ...and the full name is not so rare beside the short one as a division's is beside its parent's. */
const FULL_NAME_USE = 1 / 5;
/** It takes this many documents if the words that are dropped say more than what kind of body it is. */
const SHORT_FORM_DOCUMENTS = 3;

/** What the documents that have one full name say of a short one. */
interface Claim {
  documents: number;
  link: Link;
  owner: CorpusName;
}

/** A bare "URA" joins the body that other documents say it stands for, if they agree on one. */
export function followLinks<Name extends CorpusName>(
  names: readonly Name[],
  byKey: ReadonlyMap<string, Name[]>,
  clusterOf: ClusterOf<Name>,
): void {
  const claims = new Map<Cluster<Name>, Map<Cluster<Name>, Claim>>();
  for (const owner of names) {
    if (isSplitScope(owner.scope)) continue;
    for (const link of owner.links.toSorted((a, b) => compareText(a.name + a.reason, b.name + b.reason))) {
      for (const target of targetsOf(link, owner, byKey, clusterOf)) {
        const onTarget = claims.get(target) ?? new Map<Cluster<Name>, Claim>();
        const known = onTarget.get(clusterOf(owner));
        const documents = (known?.documents ?? 0) + link.documents;
        const claim = known && link.reason === "short form" ? { ...known, documents } : { documents, link, owner };
        claims.set(target, onTarget.set(clusterOf(owner), claim));
      }
    }
  }
  // All are judged before any is joined, so that one join cannot tip another.
  const joins = [...claims].map(([target, onTarget]) => {
    const weights = new Map([...onTarget].map(([claimant, { documents }]) => [claimant, documents]));
    const twins = withCountryAndWithout(
      [...onTarget].filter(([, { link }]) => link.reason !== "short form").map(([claimant]) => claimant),
    );
    if (twins) {
      const [plain, national] = twins;
      weights.set(plain, (weights.get(plain) as number) + (weights.get(national) as number)).delete(national);
    }
    const full = dominant(weights);
    const claim = full && onTarget.get(full);
    const holds = claim && (claim.link.reason !== "short form" || isUsualShortForm(claim, target, full));
    return { target, twins, full, reason: holds ? claim.link.reason : undefined };
  });
  for (const { target, twins, full, reason } of joins) {
    twins?.[0].absorb(twins[1], "same acronym", "lesser");
    if (reason) full?.absorb(target, `${reason}, in another document`, reason === "short form" ? "equal" : "lesser");
  }
}

function targetsOf<Name extends CorpusName>(
  link: Link,
  owner: Name,
  byKey: ReadonlyMap<string, Name[]>,
  clusterOf: ClusterOf<Name>,
): Cluster<Name>[] {
  if (link.reason === "surname" || link.reason === "title") return [];
  const key = corpusKey(link.name);
  const { stem, suffix, country } = spellingOf(link.name);
  if (key === owner.key || country) return [];
  const bare = (byKey.get(key) ?? []).filter(({ name, scope }) => {
    const spelling = spellingOf(name);
    return !isSplitScope(scope) && spelling.stem === stem && suffixesAgree(spelling.suffix, suffix);
  });
  return [...new Set(bare.map(clusterOf))].filter(
    (target) =>
      mayStandFor(target, clusterOf(owner), suffix !== "") &&
      (/acronym|stated/.test(link.reason) || fitsSetting(owner, target.names)),
  );
}

function isUsualShortForm<Name extends CorpusName>(
  { documents, link, owner }: Claim,
  short: Cluster<Name>,
  full: Cluster<Name>,
): boolean {
  const fullDocuments = documentsOf(full.names);
  if (documents < fullDocuments * SHORT_FORM_USE || usualType(short.names) === "LOC") return false;
  if (short.names.some(({ name }) => spellingOf(name).suffix !== "")) return false;
  const onlyKind = dropsOnlyKind(spellingOf(link.name).stem, spellingOf(owner.name).stem);
  if (onlyKind && short.names.some(isTeam)) return true;
  const supported = onlyKind ? fullDocuments > 1 : documents >= SHORT_FORM_DOCUMENTS;
  return supported && fullDocuments >= documentsOf(short.names) * FULL_NAME_USE;
}

/** "Roads Agency" and "UK Roads Agency" are one if both are "RA", and no other country's is. */
function withCountryAndWithout<Name extends CorpusName>(
  claimants: Cluster<Name>[],
): [Cluster<Name>, Cluster<Name>] | undefined {
  const stems = claimants.map(({ names }) => spellingOf(names[0].name).stem);
  const pairs = stems.flatMap((plain, i) =>
    stems.flatMap((full, j) =>
      full.endsWith(` ${plain}`) && countryNamed(full.slice(0, -plain.length - 1))
        ? [[claimants[i], claimants[j]]]
        : [],
    ),
  );
  return pairs.length === 1 ? [pairs[0][0], pairs[0][1]] : undefined;
}

function mayStandFor<Name extends CorpusName>(
  short: Cluster<Name>,
  full: Cluster<Name>,
  suffixStated: boolean,
): boolean {
  const [shortType, fullType] = [usualType(short.names), usualType(full.names)];
  const slip = shortType === "MISC" || fullType === "MISC" || documentsOf(short.names) === 1;
  // "ABC Ltd" is not "American Broadcasting Inc", whatever "ABC" is.
  const [shortSuffixes, fullSuffixes] = [short, full].map(({ names }) =>
    names.map(({ name }) => spellingOf(name).suffix).filter(Boolean),
  );
  const otherFirm =
    fullSuffixes.length > 0 && shortSuffixes.some((a) => !fullSuffixes.some((b) => suffixesAgree(a, b)));
  return (shortType === fullType || slip) && (suffixStated || !otherFirm);
}
