import { type ReactNode, useEffect, useRef } from "react";

/** A button with a sheet under it, which Escape or a click elsewhere shuts. */
export function Menu({ label, children }: { label: string; children: ReactNode }) {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const details = menu.current as HTMLDetailsElement;
    const onPointer = ({ target }: Event) => {
      if (!details.contains(target as Node)) details.open = false;
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || !details.open) return;
      event.preventDefault();
      details.open = false;
      details.querySelector("summary")?.focus();
    };
    const listening = new AbortController();
    addEventListener("pointerdown", onPointer, { capture: true, signal: listening.signal });
    addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <details className="menu" ref={menu}>
      <summary className="button">{label}</summary>
      <div className="sheet">{children}</div>
    </details>
  );
}
