import { useEffect, useEffectEvent } from "react";

/** A key that works anywhere but in a field. */
export function useShortcut(key: string, act: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = (event.target as Element).matches("input, textarea, select");
    if (event.key !== key || isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
