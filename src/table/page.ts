import { randomUUID } from 'node:crypto';

/** Where a page finds its built files. */
export interface PageSources {
  readonly script: string;
  readonly style: string;
  /** The origin of both, for the content security policy. */
  readonly origin: string;
}

/** The HTML of a page. It may run its own script and load nothing else; no user's text is in it. */
export function pageHtml({ script, style, origin }: PageSources): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; img-src data:; style-src ${origin}; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Card table</title>
    <link rel="stylesheet" href="${style}">
  </head>
  <body><script nonce="${nonce}" src="${script}"></script></body>
</html>`;
}
