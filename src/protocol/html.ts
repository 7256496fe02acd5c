/** The text of a page's built script and stylesheet. */
export interface PageSources {
  readonly script: string;
  readonly style: string;
}

/**
 * The HTML of a page. It may run its own script and load nothing; no user's text is in it. Both
 * files are inline because in a browser, panels that open together can fail to fetch theirs.
 */
export function pageHtml({ script, style }: PageSources): string {
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; img-src data:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Card table</title>
    <style nonce="${nonce}">${style}</style>
  </head>
  <body><script nonce="${nonce}">${script}</script></body>
</html>`;
}
