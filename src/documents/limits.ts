import { DocumentProblem, type Place } from "./problem.js";

export const MB = 2 ** 20;

/** Some twenty times the longest novels. It keeps a wrong file from exhausting memory. */
export const MOST_DOCUMENT_BYTES = 64 * MB;

/** For what is held in memory whole, and may be mostly pictures: a PDF or a Word file. */
export const MOST_FILE_BYTES = 256 * MB;

/** Prose packs to about a third, and dull records to a fiftieth. Only repetition comes near this. */
const MOST_EXPANSION = 500;
const FREE_EXPANSION_BYTES = 16 * MB;

/** The HTML and XML parser's cost for each tag grows with the number of open ones. */
const MOST_OPEN_TAGS = 5000;

export function tooLargeProblem(place: Place, most = MOST_DOCUMENT_BYTES): DocumentProblem {
  const problem = `the document is larger than ${most / MB} MB.`;
  return new DocumentProblem(place, problem, { remedy: "Split it into several documents." });
}

/** The most that so many compressed bytes may unpack to. */
export function mostUnpacked(packed: number): number {
  return Math.max(FREE_EXPANSION_BYTES, packed * MOST_EXPANSION);
}

export function expansionProblem(place: Place): DocumentProblem {
  const problem = `it unpacks to more than ${MOST_EXPANSION} times its size, so it is read no further.`;
  return new DocumentProblem(place, problem, { remedy: "If you trust it, unpack it or save it without compression." });
}

export function checkExpansion(place: Place, packed: number, unpacked: number): void {
  if (unpacked > mostUnpacked(packed)) throw expansionProblem(place);
}

export function checkNesting(place: Place, openTags: number): void {
  if (openTags <= MOST_OPEN_TAGS) return;
  const problem = `its tags are nested more than ${MOST_OPEN_TAGS} deep.`;
  throw new DocumentProblem(place, problem, { remedy: "Save it as plain text." });
}
