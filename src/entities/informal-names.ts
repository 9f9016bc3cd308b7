// Names that cannot be worked out from the spelling, and that writers seldom explain.

import type { EntityType } from "../core/tags.js";
import { append } from "./lists.js";
import { nameKey } from "./name-key.js";

// Each entry lists the names of one thing, the fullest first.
const ENTRIES = {
  ORG: `Conservative Party/Conservatives/Conservative/Tory Party/Tories/Tory, Labour Party/Labour/New Labour,
    Liberal Democrats/Liberal Democrat/Lib Dems/Lib Dem/LibDems, Republican Party/Grand Old Party/GOP,
    House of Commons/Commons, House of Lords/Lords, Metropolitan Police/Met Police/Scotland Yard,
    Federal Reserve System/Federal Reserve Board/Federal Reserve/US Federal Reserve/Fed,
    Department of Defense/Defense Department/Pentagon, Department of State/State Department,
    Department of Justice/Justice Department, New York Stock Exchange/Big Board,
    Federal National Mortgage Association/Fannie Mae, Federal Home Loan Mortgage Corp/Freddie Mac,
    European Economic Community/European Community/Common Market/EEC,
    Manchester United/Manchester Utd/Man United/Man Utd, Manchester City/Man City, Tottenham Hotspur/Tottenham/Spurs,
    San Antonio Spurs/Spurs, Wolverhampton Wanderers/Wolves, Minnesota Timberwolves/Timberwolves/Wolves,
    West Bromwich Albion/West Bromwich/West Brom, Middlesbrough/Boro, Portsmouth/Pompey, Arsenal/Gunners,
    Barcelona/Barca, Juventus/Juve, Internazionale/Inter Milan, Paris Saint-Germain/Paris St Germain`,
  MISC: `Academy Awards/Academy Award/Oscars/Oscar, British Academy Film Awards/Baftas/Bafta,
    Olympic Games/Olympics/Olympic, Paralympic Games/Paralympics/Paralympic,
    World War I/First World War/World War One/Great War/WWI, World War II/Second World War/World War Two/WWII`,
  LOC: "New York City/Big Apple/NYC, Los Angeles/LA, Las Vegas/Vegas, Philadelphia/Philly",
};

interface Family {
  readonly type: EntityType;
  readonly keys: readonly string[];
}

export const INFORMAL_NAME = "informal name";

export const INFORMAL_FAMILIES: readonly Family[] = Object.entries(ENTRIES).flatMap(([type, entries]) =>
  entries.split(/,\s+/).map((entry) => ({ type: type as EntityType, keys: entry.split("/").map(nameKey) })),
);

const FAMILIES_OF = new Map<string, Family[]>();
for (const family of INFORMAL_FAMILIES) for (const key of family.keys) append(FAMILIES_OF, key, family);

/**
 * The groups of items that name one thing, the fullest name first. `byKey` has them by `nameKey`. A name in two entries
 * ("Spurs") goes with the one that has another of its names here, and with neither if both have.
 */
export function informalGroups<Item>(
  byKey: ReadonlyMap<string, readonly Item[]>,
  typeOf: (item: Item) => EntityType,
): Item[][] {
  const present = new Set<Family>();
  for (const key of byKey.keys()) for (const family of FAMILIES_OF.get(key) ?? []) present.add(family);
  // The recogniser takes a party's members for MISC.
  const items = ({ type }: Family, key: string) =>
    (byKey.get(key) ?? []).filter((item) => typeOf(item) === type || (type === "ORG" && typeOf(item) === "MISC"));
  const hasRival = (family: Family, key: string) =>
    FAMILIES_OF.get(key)?.some(
      (rival) => rival !== family && rival.keys.some((other) => other !== key && items(rival, other).length > 0),
    );
  return [...present]
    .map((family) =>
      family.keys.map((key) => (hasRival(family, key) ? [] : items(family, key))).filter(({ length }) => length > 0),
    )
    .filter(({ length }) => length > 1)
    .map((group) => group.flat());
}
