import { useState } from "react";
import { queryString, request } from "../api/server.js";
import { useSource } from "../api/source.js";
import type { About, Filter } from "../api/types.js";
import { pictureFile } from "../graph/picture.js";
import type { Scene } from "../graph/scene.js";
import { notify, notifyOfFailure } from "../state/notice.js";
import { Choice, submitted } from "./fields.js";
import { Menu } from "./menu.js";

const FORMATS: Readonly<Record<About["exportFormats"][number], string>> = {
  html: "A web page to send on (HTML)",
  csv: "Spreadsheet (CSV)",
  gexf: "Gephi (GEXF)",
  graphml: "GraphML",
  jsonl: "JSON Lines",
  neo4j: "Neo4j import files",
  cypher: "Neo4j script (Cypher)",
  turtle: "RDF (Turtle)",
  parquet: "GraphRAG (Parquet)",
  lightrag: "LightRAG",
};

/** Long enough for the reader to answer a browser that asks where to save. */
const KEPT_MS = 300_000;

function hand(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** By way of `fetch`, so that a refusal is shown and not saved. */
export async function download(path: string, query: object): Promise<void> {
  notify({ text: "Preparing the file…" });
  try {
    const response = await request(`${path}?${queryString(query)}`);
    const [, name] = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
    hand(await response.blob(), name);
    notify(undefined);
  } catch (error) {
    notifyOfFailure(error);
  }
}

/** The part that a picture shows. There is none until something is drawn. */
export function partShown(scene: Scene | null | undefined, filter: Filter): Props["parts"] {
  const among = scene?.nodes.map(({ id }) => id);
  return among?.length ? { "All connections among those shown": { ...filter, among } } : {};
}

interface Props {
  /** The name for a picture's file, if the view is a picture. */
  readonly picture?: string;
  /** The parts of the network that can be saved, by the words for each. */
  readonly parts: Readonly<Record<string, Filter & { reified?: boolean }>>;
}

export function Save({ picture, parts }: Props) {
  const { server } = useSource();
  const [isSaving, setSaving] = useState(false);
  if (!server && picture === undefined) return null;

  function savePicture(format: "png" | "svg") {
    const figure = document.querySelector(".graph");
    if (!figure) return notify({ text: "There is no picture to save." });
    pictureFile(figure, format).then((file) => hand(file, `${picture}.${format}`), notifyOfFailure);
  }

  const saveData = submitted(async ({ part, format }) => {
    setSaving(true);
    await download("export", { ...Object.values(parts)[Number(part)], format });
    setSaving(false);
  });

  return (
    <div className="save">
      <Menu label="Save">
        {picture !== undefined && (
          <div className="row">
            <button type="button" onClick={() => savePicture("png")}>
              Picture (PNG)
            </button>
            <button type="button" onClick={() => savePicture("svg")}>
              Drawing (SVG)
            </button>
          </div>
        )}
        {server && (
          <form className="stack" onSubmit={saveData}>
            <Choice label="What to export" name="part" choices={Object.fromEntries(Object.keys(parts).entries())} />
            <Choice label="Format" name="format" choices={FORMATS} />
            <button type="submit" className="primary" disabled={isSaving}>
              Export
            </button>
          </form>
        )}
      </Menu>
    </div>
  );
}
