// The explorer's one tie to the rest of the code: types, which leave nothing in the bundle.

export type * from "../../src/server/api.js";
