// What the PDF reader and its process share.

/** The memory is beyond that for the file's own bytes, and the time is processor time. */
export const PDF_LIMITS = { memoryMb: 512, pageSeconds: 15 };

export interface PdfText {
  readonly text: string;
  readonly pageStarts: readonly number[];
  readonly emptyPages: number;
  readonly title?: string;
  readonly date?: string;
}

export type Reply = ({ text: PdfText } | { error: { name: string; message: string } }) & {
  /** The process has grown, and must not leave the next file less than its due. */
  swollen: boolean;
};
