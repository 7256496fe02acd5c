/** Thirty-two hexadecimal digits that stand for a text or some bytes. */
export async function digestOf(content: string | Uint8Array): Promise<string> {
  const bytes =
    typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, 16);
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
