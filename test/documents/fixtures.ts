// Files of each binary format, written by hand so that a test shows what is in them.

import { deflateSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";

export function wordFile(body: string, parts: Record<string, string> = {}): Uint8Array {
  const all = { "word/document.xml": `<w:document xmlns:w="w"><w:body>${body}</w:body></w:document>`, ...parts };
  return zipSync(Object.fromEntries(Object.entries(all).map(([name, xml]) => [name, strToU8(xml)])));
}

export type PdfLine = [text: string, y: number, x?: number, size?: number];

/** A page is its lines, with y from the top of a letter sheet; or its content stream, already deflated. */
export function pdfFile(pages: readonly (readonly PdfLine[] | Buffer)[], info = ""): Buffer {
  const draw = ([text, y, x = 72, size = 10]: PdfLine) => `BT /F ${size} Tf ${x} ${792 - y} Td (${text}) Tj ET\n`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${5 + 2 * i} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    `<< ${info} >>`,
    ...pages.flatMap((page, i) => {
      const stream = Buffer.isBuffer(page) ? page : deflateSync(Buffer.from(page.map(draw).join(""), "latin1"));
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> /Contents ${6 + 2 * i} 0 R >>`,
        `<< /Length ${stream.length} /Filter /FlateDecode >>\nstream\n${stream.toString("latin1")}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 4 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + index + trailer, "latin1");
}

/** A zstd frame of stored blocks, and of blocks that repeat one byte 128 kB times. */
export function zstdFile(blocks: readonly (string | { repeated: number })[], windowLog = 17): Buffer {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, (windowLog - 10) << 3]);
  const encoded = blocks.flatMap((block, i) => {
    const stored = typeof block === "string";
    const content = stored ? Buffer.from(block) : Buffer.from([block.repeated]);
    const start = Buffer.alloc(3);
    start.writeUIntLE(((stored ? content.length : 2 ** 17) << 3) | (stored ? 0 : 2) | +(i === blocks.length - 1), 0, 3);
    return [start, content];
  });
  return Buffer.concat([header, ...encoded]);
}

export function warcResponse(url: string, headers: string, body: string | Buffer, status = "200 OK"): Buffer {
  const content = Buffer.concat([Buffer.from(`HTTP/1.1 ${status}\r\n${headers}\r\n\r\n`), Buffer.from(body)]);
  const fields = `WARC-Type: response\r\nWARC-Date: 2024-03-05T10:00:00Z\r\nWARC-Target-URI: ${url}`;
  const header = `WARC/1.0\r\n${fields}\r\nContent-Length: ${content.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(header), content, Buffer.from("\r\n\r\n")]);
}
