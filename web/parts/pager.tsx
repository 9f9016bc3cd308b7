import type { Page } from "../api/types.js";
import { anew, go, useAddress, wholeNumber } from "../state/address.js";
import { number } from "../words.js";

export interface Paging {
  readonly limit: number;
  readonly offset: number;
}

/** The part of a list that the address names. */
export function usePaging(limit = 50): Paging {
  return { limit, offset: wholeNumber(useAddress().settings.offset) };
}

function turnInAddress(offset: number): void {
  go(anew({ offset: offset || undefined }));
}

export function Pager(props: { page: Page<unknown>; paging: Paging; onTurn?: (offset: number) => void }) {
  const { page, paging, onTurn = turnInAddress } = props;
  const { limit, offset } = paging;
  const { items, total, next } = page;
  if (offset === 0 && next === undefined) return null;
  const turn = (button: Element, to: number) => {
    onTurn(to);
    button.closest("aside, main")?.scrollIntoView({ block: "start" });
    button.closest("aside, main")?.scrollTo(0, 0);
  };
  return (
    <nav className="pager" aria-label="Pages">
      <button
        type="button"
        aria-label="Previous"
        disabled={!offset}
        onClick={(event) => turn(event.currentTarget, Math.max(0, offset - limit))}
      >
        ‹
      </button>
      <span className="quiet">
        {items.length > 0 && `${number(offset + 1)}–${number(offset + items.length)}`}
        {total !== undefined && ` of ${number(total)}`}
      </span>
      <button
        type="button"
        aria-label="Next"
        disabled={!next}
        onClick={(event) => turn(event.currentTarget, next as number)}
      >
        ›
      </button>
    </nav>
  );
}
