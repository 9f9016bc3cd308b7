// A field that completes names and aliases.

import { type KeyboardEvent, type Ref, useId, useState } from "react";
import { useAnswer, useSource } from "../api/source.js";
import type { Entity } from "../api/types.js";
import { TypeIcon } from "../graph/marks.js";
import { notifyOfFailure } from "../state/notice.js";
import { counted } from "../words.js";

const SUGGESTIONS = 8;

interface Props {
  readonly label: string;
  /** What it shows while nothing is being typed. */
  readonly chosen?: string;
  /** An entity's id, to leave it out. */
  readonly but?: string;
  readonly onChoose: (entity: Entity) => void;
  /** Offers a search of the sentences as the last choice. */
  readonly onSearch?: (words: string) => void;
  readonly ref?: Ref<HTMLInputElement>;
}

export function NameBox({ label, chosen = "", but, onChoose, onSearch, ref }: Props) {
  const id = useId();
  const { ask } = useSource();
  const [typed, setTyped] = useState<string>();
  const [place, setPlace] = useState(0);
  const q = typed?.trim() ?? "";
  const { data, error, isLoading } = useAnswer("complete", q ? { q, limit: SUGGESTIONS } : undefined);
  const isOffered = (entity: Entity) => entity.id !== but;
  const entities = (q && data?.items.filter(isOffered)) || [];
  const count = entities.length + (onSearch ? 1 : 0);

  function choose(entity: Entity | undefined) {
    if (entity) onChoose(entity);
    else if (onSearch) onSearch(q);
    else return;
    setTyped(undefined);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!q || event.nativeEvent.isComposing) return;
    if (event.key === "ArrowDown") setPlace((place + 1) % Math.max(1, count));
    else if (event.key === "ArrowUp") setPlace((place + count - 1) % Math.max(1, count));
    else if (event.key === "Escape") setTyped(undefined);
    else if (event.key !== "Enter") return;
    // A quick typist gets here while the list is still that of fewer letters.
    else if (isLoading && place === 0)
      ask("complete", { q }).then(({ items }) => choose(items.find(isOffered)), notifyOfFailure);
    else choose(entities[place]);
    event.preventDefault();
  }

  const option = (at: number) => ({
    id: `${id}-${at}`,
    role: "option",
    "aria-selected": at === place,
    // Before the field loses the focus, which shuts the list.
    onMouseDown: () => choose(entities[at]),
    onMouseMove: () => setPlace(at),
  });

  return (
    <div className="name-box">
      <input
        ref={ref}
        role="combobox"
        aria-label={label}
        aria-expanded={q !== ""}
        aria-controls={id}
        aria-autocomplete="list"
        aria-activedescendant={q ? `${id}-${place}` : undefined}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        maxLength={200}
        value={typed ?? chosen}
        onChange={({ target }) => {
          setTyped(target.value);
          setPlace(0);
        }}
        onFocus={({ target }) => target.select()}
        onBlur={() => setTyped(undefined)}
        onKeyDown={onKeyDown}
      />
      <div className="sheet" id={id} role="listbox" aria-label="Suggestions" hidden={!q}>
        {entities.map((entity, at) => (
          <div key={entity.id} {...option(at)}>
            <TypeIcon type={entity.type} />
            <span>
              {entity.name} {entity.alias && <small>also “{entity.alias}”</small>}
            </span>
            <small>{counted(entity.degree, "connection")}</small>
          </div>
        ))}
        {entities.length === 0 && (
          <p className="quiet">{error?.message ?? (isLoading ? "Looking…" : "No such name.")}</p>
        )}
        {onSearch && <div {...option(entities.length)}>Search the sentences for “{q}”</div>}
      </div>
    </div>
  );
}
