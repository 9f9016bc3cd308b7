// How many nodes a picture has.

import { go, here, useAddress, wholeNumber } from "../state/address.js";

const MULTIPLES = [0.5, 1, 2, 4];

/** `usual` suits a desktop's screen, and a phone's gets half. */
export function useHowMany(usual: number): number {
  return wholeNumber(useAddress().settings.show, matchMedia("(width < 700px)").matches ? usual / 2 : usual);
}

export function HowMany({ usual }: { usual: number }) {
  const shown = useHowMany(usual);
  const counts = [...new Set([shown, ...MULTIPLES.map((multiple) => multiple * usual)])].sort((a, b) => a - b);
  return (
    <select aria-label="How many to show" value={shown} onChange={({ target }) => go(here({ show: target.value }))}>
      {counts.map((count) => (
        <option key={count} value={count}>
          Show {count}
        </option>
      ))}
    </select>
  );
}
