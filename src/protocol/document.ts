/** A page of plain text and tables. */
export interface DocumentPage {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly tables: readonly {
    readonly caption: string;
    readonly headings: readonly string[];
    readonly rows: readonly (readonly string[])[];
  }[];
  /** Whether to offer the file behind the page as text. */
  readonly offersText?: boolean;
}
