// Reads a script with Neo4j's own grammar, and gives the rows that each statement unwinds.

import { createRequire } from "node:module";

// The packages have no types, and their ES modules do not load in Node.
const require = createRequire(import.meta.url);
const { CypherLexer, CypherParser } = require("@neo4j-cypher/antlr4");
const antlr = createRequire(require.resolve("@neo4j-cypher/antlr4"))("@neo4j-cypher/antlr4-browser").default;

interface Tree {
  readonly ruleIndex?: number;
  readonly children?: Tree[];
  getText(): string;
}

const ruleOf = (tree: Tree): string | undefined => CypherParser.ruleNames[tree.ruleIndex ?? -1];

/** The outermost subtrees of any of these rules. */
function below(tree: Tree, ...rules: string[]): Tree[] {
  return (tree.children ?? []).flatMap((child) =>
    rules.includes(ruleOf(child) ?? "") ? [child] : below(child, ...rules),
  );
}

function evaluate(literal: Tree): unknown {
  const [inner = literal] = below(literal, "mapLiteral", "listLiteral");
  if (ruleOf(inner) === "listLiteral") return below(inner, "literal").map(evaluate);
  if (ruleOf(inner) !== "mapLiteral") return JSON.parse(literal.getText());
  const entries = below(inner, "literalEntry").map((entry) => below(entry, "propertyKeyName", "literal"));
  return Object.fromEntries(entries.map(([key, value]) => [key.getText(), evaluate(value)]));
}

export function readCypher<Row>(script: string): { type?: string; row: Row }[] {
  // This grammar is older than the syntax of these constraints, and the current one's package is 130 MB.
  const statements = `RETURN 0;${script.replace(/^CREATE CONSTRAINT IF NOT EXISTS .*\n/gm, "")}`.trimEnd();
  const lexer = new CypherLexer(new antlr.InputStream(statements, true));
  const parser = new CypherParser(new antlr.CommonTokenStream(lexer));
  const listener = new antlr.error.ErrorListener();
  listener.syntaxError = (_recogniser: unknown, _symbol: unknown, line: number, _column: number, message: string) => {
    throw new Error(`Line ${line}: ${message}`);
  };
  for (const recogniser of [lexer, parser]) {
    recogniser.removeErrorListeners();
    recogniser.addErrorListener(listener);
  }
  return below(parser.cypher(), "cypherPart").flatMap((statement) => {
    const type = below(statement, "relTypeName")[0]?.getText().slice(1, -1);
    const lists = below(statement, "unwindClause").flatMap((clause) => below(clause, "literal"));
    return lists.flatMap((list) => (evaluate(list) as Row[]).map((row) => ({ type, row })));
  });
}
