/** These stand where a store's id does in an address. */
const RESERVED_IDS = ['console', 'hintstore']

export function isStoreId(text: string): boolean {
  return /^[a-z0-9][a-z0-9-]{0,63}$/.test(text) && !RESERVED_IDS.includes(text)
}

/** The host name in a domain or an address, as a browser would send it. */
export function hostnameOf(text: string): string | null {
  const hostname = URL.parse(text.includes('://') ? text : `https://${text}`)?.hostname.replace(
    /(?<!\.)\.+$/,
    '',
  )
  return hostname && /^[\w.:[\]-]+$/.test(hostname) ? hostname : null
}

/** A site's address as a browser would send it in `Origin`, or `*`. */
export function originOf(text: string): string | null {
  if (text === '*') return text
  const url = URL.parse(text)
  return url && /^https?:$/.test(url.protocol) && hostnameOf(text) ? url.origin : null
}
