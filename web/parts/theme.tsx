// Light or dark: the system's choice, until the reader makes one.

const STORED = "relatum-theme";

/** A browser may forbid storage, and the choice then lasts only as long as the page. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export function applySavedTheme(): void {
  withStorage((storage) => {
    document.documentElement.dataset.theme = storage.getItem(STORED) ?? "";
  });
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const theme = isDark ? "light" : "dark";
  dataset.theme = theme;
  withStorage((storage) => storage.setItem(STORED, theme));
}

export function ThemeSwitch() {
  return (
    <button type="button" className="theme" aria-label="Switch between light and dark" onClick={switchTheme}>
      <svg viewBox="-8 -8 16 16" width="16" height="16" aria-hidden="true">
        <circle r="7" fill="none" stroke="currentColor" strokeWidth="1.5" />
        <path d="M0-7a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
    </button>
  );
}
