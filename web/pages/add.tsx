import { useState } from "react";
import { addFiles, addText } from "../api/changes.js";
import { useAnswer, useSource } from "../api/source.js";
import type { About } from "../api/types.js";
import { Choice, Field, submitted } from "../parts/fields.js";
import { Jobs } from "../parts/jobs.js";
import { Page } from "../parts/page.js";

const DATE_ORDERS = { "": "Work it out", "day-first": "Day, month, year", "month-first": "Month, day, year" };

export function AddPage() {
  const server = useSource().server as About;
  const isNew = useAnswer("status", {}).data?.documents === 0;
  const [reading, setReading] = useState({});
  const setting = (name: string) => ({
    onChange: ({ target }: { target: { value: string } }) => setReading({ ...reading, [name]: target.value.trim() }),
  });
  const paste = submitted(async ({ text, title, date }, form) => {
    if (await addText({ text, title: title || undefined, date: date || undefined })) form.reset();
  });
  return (
    <Page
      title={isNew ? "Start with some documents" : "Add documents"}
      about="relatum reads English text, and finds who is tied to whom and how. Nothing goes beyond this server."
    >
      <div className="column stack">
        <Jobs />
        <label className="drop">
          <strong>Drop files here, or choose them</strong>
          <small>
            {server.extensions.join(" ")}; up to {server.uploadMegabytes} MB at a time
          </small>
          <input
            type="file"
            multiple
            onChange={({ target }) => {
              if (target.files?.length) addFiles([...target.files], server, reading);
              // Or the same file could not be chosen again.
              target.value = "";
            }}
          />
        </label>
        <details>
          <summary>How to read the files that you choose</summary>
          <div className="row">
            <Field label="Encoding" placeholder="utf-8" {...setting("encoding")} />
            <Field label="Column with the text" placeholder="text" {...setting("textColumn")} />
            <Choice label="Dates such as 03/04/2006" choices={DATE_ORDERS} {...setting("dateOrder")} />
          </div>
        </details>
        <form className="stack" onSubmit={paste}>
          <label className="field">
            <span>Or paste a text</span>
            <textarea name="text" rows={7} required />
          </label>
          <div className="row">
            <Field label="Title (optional)" name="title" />
            <Field label="Published (optional)" name="date" type="date" />
            <button type="submit" className="primary">
              Add the text
            </button>
          </div>
        </form>
      </div>
    </Page>
  );
}
