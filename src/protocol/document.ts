/** A page of plain text and tables. */
export interface DocumentPage {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly tables: readonly {
    readonly caption: string;
    readonly headings: readonly string[];
    readonly rows: readonly (readonly string[])[];
  }[];
  /** The label of the page's one button, if it has one. */
  readonly action?: string;
}
