let context: CanvasRenderingContext2D | undefined;
let family = "";

/** The width of a line in the page's own type. */
export function textWidth(text: string, size: number, weight = 400): number {
  context ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  family ||= getComputedStyle(document.body).fontFamily;
  context.font = `${weight} ${size}px ${family}`;
  return context.measureText(text).width;
}

/** Cuts at the end, so that a label keeps the "not" and "may" at its start. */
export function shortened(text: string, most: number): string {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}
