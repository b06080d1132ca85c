/** No variable or store can change these. */
export interface PushSettings {
  /** Admitted beside the browsers' own push services. Only tests name any. */
  extraOrigins: string[]
  timeoutMs: number
}

export const PUSH_SETTINGS: PushSettings = { extraOrigins: [], timeoutMs: 4000 }

/** Those of Chrome and its relatives, Firefox, Safari and Edge. */
const ORIGINS = [
  /^https:\/\/(fcm\.googleapis|jmt17\.google)\.com$/,
  /^https:\/\/updates\.push\.services\.mozilla\.com$/,
  /^https:\/\/[a-z\d-]+\.push\.apple\.com$/,
  /^https:\/\/[a-z\d-]+\.notify\.windows\.com$/,
]

/** The server posts to whatever address a browser gives it, so that must not be just any address. */
export function isPushService(endpoint: string, { extraOrigins }: PushSettings): boolean {
  const url = URL.parse(endpoint)
  if (!url?.href.startsWith(`${url.origin}/`)) return false
  return ORIGINS.some((origin) => origin.test(url.origin)) || extraOrigins.includes(url.origin)
}
