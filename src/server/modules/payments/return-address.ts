import { sha256 } from '../../platform/secrets/tokens.ts'
import type { Store } from '../stores/index.ts'
import type { Attempt, FoundAttempt } from './records.ts'

export const returnPath = (attempt: Attempt): string => `/pay/return/${attempt.token}`

/** The address, normalised, if shoppers may be sent to it with their tracking token. */
export function allowedReturnUrl(address: string, store: Store, ownOrigin: string): string | null {
  const url = URL.parse(address)
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return null
  const isAllowed =
    url.origin === ownOrigin ||
    store.domains.includes(url.hostname) ||
    store.allowedOrigins.some((origin) => origin === '*' || origin === url.origin)
  return isAllowed ? url.href : null
}

/** The token lets a wallet that reopens another browser still show the result. */
export function landingUrl({ attempt, order, store }: FoundAttempt): string {
  const { trackingToken } = order
  const token = trackingToken && sha256(trackingToken) === attempt.trackingHash ? trackingToken : null
  if (!attempt.redirectUrl) return `/s/${store.urlId}/${token ? `track/${token}` : ''}`
  return token ? withToken(attempt.redirectUrl, token) : attempt.redirectUrl
}

function withToken(address: string, token: string): string {
  const url = new URL(address)
  if (!url.hash.startsWith('#/')) {
    url.searchParams.set('token', token)
    return url.href
  }
  const [route, ...rest] = url.hash.split('?')
  const query = new URLSearchParams(rest.join('?'))
  query.set('token', token)
  url.hash = `${route}?${query.toString()}`
  return url.href
}
