import type { ComponentType } from "react";
import type { Source } from "./api/source.js";
import { AddPage } from "./pages/add.js";
import { ConnectionsPage } from "./pages/connections.js";
import { CorrectionsPage } from "./pages/corrections.js";
import { DocumentPage } from "./pages/document.js";
import { DocumentsPage } from "./pages/documents.js";
import { EntityPage } from "./pages/entity/entity.js";
import { OverviewPage } from "./pages/overview.js";
import { PathPage } from "./pages/path.js";
import { RelationPage, RelationsPage } from "./pages/relations.js";
import { SearchPage } from "./pages/search.js";
import { TablesPage } from "./pages/tables.js";
import { TryPage } from "./pages/try.js";

interface Route {
  readonly page: string;
  readonly View: ComponentType;
  /** Its name in the top bar, if it is there. */
  readonly words?: string;
  /** Else the page there that it belongs to. */
  readonly under?: string;
}

const EVERYWHERE: readonly Route[] = [
  { page: "", View: OverviewPage, words: "Overview" },
  { page: "entity", View: EntityPage },
  { page: "connections", View: ConnectionsPage, words: "Connections" },
  { page: "path", View: PathPage, words: "Path" },
];

const WITH_A_SERVER: readonly Route[] = [
  { page: "tables", View: TablesPage, words: "Tables" },
  { page: "relations", View: RelationsPage, words: "Relations" },
  { page: "relation", View: RelationPage, under: "relations" },
  { page: "documents", View: DocumentsPage, words: "Documents" },
  { page: "document", View: DocumentPage, under: "documents" },
  { page: "search", View: SearchPage, under: "documents" },
  { page: "corrections", View: CorrectionsPage, words: "Corrections" },
  { page: "try", View: TryPage, words: "Try" },
];

const ADDING: Route = { page: "add", View: AddPage, words: "Add" };

export function pagesOf({ server }: Source): readonly Route[] {
  return server ? [...EVERYWHERE, ...WITH_A_SERVER, ...(server.readOnly ? [] : [ADDING])] : EVERYWHERE;
}
