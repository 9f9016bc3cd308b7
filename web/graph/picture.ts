// The picture on the screen, with its key, as a file that needs no style sheet.

const SVG = "http://www.w3.org/2000/svg";
const PNG_SCALE = 3;
const LOOKS = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
  "paint-order",
  "text-anchor",
  "font-family",
  "font-style",
];

function element(name: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  return made;
}

/** XML has no way to write most control characters, or half of a surrogate pair. */
function xmlText(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}

function frozen(original: Element): SVGElement {
  const looks = getComputedStyle(original);
  const geometry = [...original.attributes].filter(
    ({ name }) => !/^(aria-|data-|class|href|role|style|tab)/.test(name),
  );
  const copy = element(original.localName === "a" ? "g" : original.localName, {
    ...Object.fromEntries(geometry.map(({ name, value }) => [name, value])),
    ...Object.fromEntries(LOOKS.map((name) => [name, looks.getPropertyValue(name)])),
  });
  if (original.childElementCount === 0) copy.textContent = xmlText(original.textContent);
  copy.append(...[...original.children].filter((child) => !child.matches(".target, .ring")).map(frozen));
  return copy;
}

export async function pictureFile(figure: Element, format: "svg" | "png"): Promise<Blob> {
  const [picture, key] = figure.querySelectorAll("svg");
  const [width, top] = [picture.width.baseVal.value, picture.height.baseVal.value];
  const height = top + key.height.baseVal.value;
  const whole = element("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  const below = element("g", { transform: `translate(0 ${top})` });
  below.append(frozen(key));
  whole.append(
    element("rect", { width, height, fill: getComputedStyle(figure).backgroundColor }),
    frozen(picture),
    below,
  );
  const svg = new Blob([new XMLSerializer().serializeToString(whole)], { type: "image/svg+xml" });
  if (format === "svg") return svg;

  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
