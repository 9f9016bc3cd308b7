interface Tab {
  readonly words: string;
  readonly href: string;
  readonly isCurrent: boolean;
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
        <a key={words} href={href} aria-current={isCurrent ? "page" : undefined}>
          {words}
        </a>
      ))}
    </nav>
  );
}
