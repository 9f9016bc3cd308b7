// All that the network may use of src/entities: pure functions of names.
export { nameKey } from "../name-key.js";
export { compareText, groupBy } from "./clusters.js";
export { type CorpusName, corpusKey, informalKeys, isLink, mayMean, withoutTypeMark } from "./corpus-name.js";
export { nearNames, typingDistance } from "./near-names.js";
export { type CorpusEntity, type NameReference, resolveNames } from "./resolve.js";
export { isSplitScope, scopeOf, splitScope } from "./scopes.js";
