/** Only a secure page, or one of our own server's, is shown inside the shop. Any other is merely linked. */
export function mayFrame(url: string, server: string): boolean {
  return url.startsWith('https://') || url.startsWith(`${server}/`)
}
