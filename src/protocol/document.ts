import * as v from 'valibot';
import { FROM_ANY_PAGE } from './messages.ts';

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

/** The host's message to a document. */
export interface ToDocument {
  readonly type: 'document';
  readonly document: DocumentPage;
}

export const FROM_DOCUMENT = v.variant('type', [
  ...FROM_ANY_PAGE,
  v.object({ type: v.literal('act') }),
]);

/** A document's messages to the host. `act` is a press of its button. */
export type FromDocument = v.InferOutput<typeof FROM_DOCUMENT>;
