interface Tab {
  readonly words: string;
  readonly href: string;
  readonly isCurrent: boolean;
}

/** On a phone the row scrolls sideways. */
function reveal(tab: HTMLElement | null): void {
  const row = tab?.parentElement;
  if (row) row.scrollLeft = tab.offsetLeft - row.offsetLeft - row.clientWidth / 2;
}

export function Tabs({
  label,
  tabs,
  look = "tabs",
}: {
  label: string;
  tabs: readonly Tab[];
  look?: "tabs" | "switch";
}) {
  return (
    <nav className={look} aria-label={label}>
      {tabs.map(({ words, href, isCurrent }) => (
        <a key={words} href={href} aria-current={isCurrent ? "page" : undefined} ref={isCurrent ? reveal : undefined}>
          {words}
        </a>
      ))}
    </nav>
  );
}
