/** The page's link to VS Code, which gives it out only once. */
export const vscode = acquireVsCodeApi<Readonly<Record<string, unknown>>>();
