/** "rltm": marks a SQLite file as ours. */
export const APPLICATION_ID = 0x726c746d;
export const SCHEMA_VERSION = 2;

/** What was read, what was found in it, and what users corrected. Nothing here depends on another document. */
const RECORDS = `
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
CREATE TABLE inputs (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE documents (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,       -- the id that users see
  input INTEGER NOT NULL,          -- inputs.id
  hash BLOB NOT NULL,
  title TEXT, date TEXT, url TEXT,
  first_sentence INTEGER NOT NULL, -- its sentences and instances have consecutive ids
  sentence_count INTEGER NOT NULL,
  first_instance INTEGER NOT NULL,
  instance_count INTEGER NOT NULL,
  tail TEXT NOT NULL,              -- what follows the last sentence
  extra TEXT                       -- JSON: every other field
);
CREATE TABLE sentences (
  id INTEGER PRIMARY KEY,
  document INTEGER NOT NULL,
  start INTEGER NOT NULL,
  gap TEXT NOT NULL,               -- what lies between the previous sentence and this one
  text TEXT NOT NULL,
  extra TEXT                       -- JSON: the exact gap and text, if they hold what SQL text cannot
);
CREATE VIRTUAL TABLE sentence_search USING fts5(
  text, content = sentences, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2'
);
CREATE TABLE document_entities (
  document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
  entities TEXT NOT NULL           -- JSON: [[name, type, mentions, [[alias, reason], ...], {team, setting}], ...]
);
CREATE TABLE contexts (
  document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
  outlines TEXT NOT NULL           -- the words between mentions, for SONEX
);
CREATE TABLE rules (
  id INTEGER PRIMARY KEY, method TEXT NOT NULL, depth TEXT NOT NULL, rule TEXT NOT NULL,
  UNIQUE (method, depth, rule)
);
CREATE TABLE instances (
  id INTEGER PRIMARY KEY,
  sentence INTEGER NOT NULL,
  rule INTEGER NOT NULL,           -- rules.id
  predicate TEXT NOT NULL,
  wording TEXT NOT NULL,
  triggers TEXT NOT NULL,          -- JSON: [start, end, start, end, ...]
  arguments TEXT NOT NULL,         -- JSON: see the view "arguments"
  negated INTEGER NOT NULL,
  uncertain INTEGER NOT NULL,
  speaker INTEGER,                 -- mentions.position of the source, if that is an entity
  confidence REAL,
  extra TEXT                       -- JSON: every other field (source, time, amounts, post, former, mutual, ...)
);
CREATE TABLE descriptions (
  id INTEGER PRIMARY KEY,
  document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
  position INTEGER NOT NULL,       -- mentions.position of the entity
  mention TEXT NOT NULL,           -- the name that it goes by there
  sentence INTEGER NOT NULL, start INTEGER NOT NULL, "end" INTEGER NOT NULL,
  wording TEXT NOT NULL,           -- in lower case and without its article, to count those that agree
  weight REAL NOT NULL
);
CREATE INDEX descriptions_by_document ON descriptions (document);
CREATE INDEX instances_by_predicate ON instances (predicate);
CREATE TABLE failed_documents (name TEXT PRIMARY KEY, input TEXT NOT NULL, cause TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE corrections (id INTEGER PRIMARY KEY AUTOINCREMENT, correction TEXT NOT NULL UNIQUE);
`;

/** Worked out from the records, and the same whatever order they came in. Row ids aside. */
const DERIVED = `
CREATE TABLE pending_documents (document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE);
CREATE TABLE pending_keys (key TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE entities (
  id INTEGER PRIMARY KEY,
  uid INTEGER NOT NULL,            -- in hexadecimal, the id that users see
  name TEXT NOT NULL,
  type TEXT NOT NULL,
  mentions INTEGER NOT NULL,
  degree INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX entities_by_uid ON entities (uid);
CREATE TABLE names (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL,
  name TEXT NOT NULL,
  type TEXT NOT NULL,
  scope TEXT NOT NULL,             -- empty, or what may keep it apart from the same name elsewhere
  documents INTEGER NOT NULL,
  mentions INTEGER NOT NULL,
  entity INTEGER,
  reason TEXT                      -- why it belongs to that entity; null for the entity's own name
);
CREATE INDEX names_by_key ON names (key, scope);
CREATE INDEX names_by_entity ON names (entity);
CREATE TABLE aliases (
  name INTEGER NOT NULL, alias TEXT NOT NULL, reason TEXT NOT NULL, key TEXT NOT NULL,
  link INTEGER NOT NULL,           -- whether it holds beyond its document, as an acronym does
  documents INTEGER NOT NULL,
  PRIMARY KEY (name, alias, reason)
) WITHOUT ROWID;
CREATE INDEX aliases_by_key ON aliases (key);
CREATE TABLE mentions (
  document INTEGER NOT NULL, position INTEGER NOT NULL, name INTEGER NOT NULL,
  PRIMARY KEY (document, position)
) WITHOUT ROWID;
CREATE TABLE labels (
  id INTEGER PRIMARY KEY,
  label TEXT NOT NULL,             -- "reportedly not sell to"
  relation TEXT NOT NULL,          -- "sell to"
  predicate TEXT NOT NULL,         -- "sell"
  negated INTEGER NOT NULL, uncertain INTEGER NOT NULL, attributed INTEGER NOT NULL,
  former INTEGER NOT NULL, mutual INTEGER NOT NULL,
  status TEXT AS (CASE WHEN negated THEN 'negated' WHEN uncertain THEN 'uncertain'
                       WHEN attributed THEN 'attributed' ELSE 'asserted' END)
);
CREATE INDEX labels_by_relation ON labels (relation);
CREATE TABLE edges (
  id INTEGER PRIMARY KEY,
  subject INTEGER NOT NULL, label INTEGER NOT NULL, object INTEGER NOT NULL,
  support INTEGER NOT NULL,        -- how many sentences state it
  rank INTEGER NOT NULL,           -- that of its best evidence
  UNIQUE (subject, object, label)
);
CREATE TABLE evidence (
  edge INTEGER NOT NULL,
  rank INTEGER NOT NULL,           -- lowest for the most confident; ties are broken by a hash
  instance INTEGER NOT NULL,
  PRIMARY KEY (edge, rank, instance)
) WITHOUT ROWID;
CREATE TABLE entity_facts (        -- the instances that have one entity
  instance INTEGER PRIMARY KEY, entity INTEGER NOT NULL, sentence INTEGER NOT NULL,
  rank INTEGER NOT NULL            -- as in evidence
);
CREATE TABLE described (name INTEGER NOT NULL, description INTEGER NOT NULL, PRIMARY KEY (name, description)) WITHOUT ROWID;
CREATE TABLE rejected (instance INTEGER PRIMARY KEY);
CREATE TABLE relations (
  id INTEGER PRIMARY KEY, label TEXT NOT NULL, domain TEXT NOT NULL,
  terms TEXT NOT NULL              -- JSON: the words that mark it most
);
CREATE TABLE relation_pairs (
  relation INTEGER NOT NULL, first INTEGER NOT NULL, second INTEGER NOT NULL, support INTEGER NOT NULL,
  PRIMARY KEY (relation, first, second)
) WITHOUT ROWID;
`;

export const DERIVED_TABLES = Array.from(DERIVED.matchAll(/CREATE TABLE (\w+)/g), ([, table]) => table);

/** Indexes that a large update drops and makes again, which is much faster than keeping them up. */
export const BULK_INDEXES: Readonly<Record<string, string>> = {
  mentions_by_name: "mentions (name)",
  evidence_by_instance: "evidence (instance)",
  facts_by_entity: "entity_facts (entity, rank)",
  facts_by_sentence: "entity_facts (sentence)",
  edges_by_subject: "edges (subject, support DESC, rank, label)",
  edges_by_object: "edges (object, support DESC, rank, subject, label)",
  edges_by_label: "edges (label, support DESC, rank)",
};

export const CREATE_BULK_INDEXES = Object.entries(BULK_INDEXES)
  .map(([name, columns]) => `CREATE INDEX IF NOT EXISTS ${name} ON ${columns};`)
  .join("\n");

/** For people with a SQL prompt. The library does not use them. */
const VIEWS = `
CREATE VIEW arguments AS
  SELECT i.id AS instance, a.value ->> 0 AS role, a.value ->> 1 AS start, a.value ->> 2 AS "end", n.entity
  FROM instances i JOIN sentences s ON s.id = i.sentence JOIN json_each(i.arguments) a
  LEFT JOIN mentions m ON m.document = s.document AND m.position = a.value ->> 3
  LEFT JOIN names n ON n.id = m.name;
CREATE VIEW amounts AS
  SELECT i.id AS instance, a.value ->> 'text' AS text, a.value ->> 'value' AS value, a.value ->> 'unit' AS unit,
         a.value ->> 'per' AS per
  FROM instances i JOIN json_each(i.extra, '$.amounts') a;
CREATE VIEW facts AS
  SELECT a.name AS subject, l.label, b.name AS object, l.status, e.support, i.confidence,
         i.extra ->> '$.source.text' AS source, i.extra ->> '$.time.value' AS time,
         d.name AS document, d.date, i.extra ->> '$.page' AS page, s.text AS sentence
  FROM edges e JOIN entities a ON a.id = e.subject JOIN entities b ON b.id = e.object
  JOIN labels l ON l.id = e.label JOIN evidence v ON v.edge = e.id JOIN instances i ON i.id = v.instance
  JOIN sentences s ON s.id = i.sentence JOIN documents d ON d.id = s.document;
`;

export const SCHEMA = `${RECORDS}${DERIVED}${CREATE_BULK_INDEXES}${VIEWS}
PRAGMA application_id = ${APPLICATION_ID};
PRAGMA user_version = ${SCHEMA_VERSION};`;
