import { isIP } from 'node:net'
import { cleanText } from '../../../domain/text.ts'
import { hostnameOf, originOf } from '../stores/index.ts'

const PUBLIC_NAME = /^(?=.{4,253}$)([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/

const isLocal = (hostname: string): boolean =>
  /(^|\.)localhost$/.test(hostname) || hostname.startsWith('[') || isIP(hostname) !== 0

function parse(typed: string): URL | null {
  const text = cleanText(typed)
  const hasScheme = /^\w+:\/\//.test(text)
  const url = URL.parse(hasScheme ? text : `http://${text}`)
  // With a user name it is an email address. A bare number would be read as an IP address.
  if (!url || url.username || url.password || /^\d+$/.test(text) || !/^https?:$/.test(url.protocol))
    return null
  return hasScheme || isLocal(url.hostname) ? url : URL.parse(`https://${text}`)
}

/** The origin of whatever a merchant pasted, such as `www.toko.id/menu`. Only a local one is taken to be plain http. */
export function readOrigin(typed: string): string | null {
  if (typed === '*') return typed
  const url = parse(typed)
  return url && (isLocal(url.hostname) || url.hostname.includes('.')) ? originOf(url.origin) : null
}

/** A name that can be registered, which no IP address or local name is. */
export function readDomain(typed: string): string | null {
  const hostname = hostnameOf(parse(typed)?.origin ?? '')
  return hostname && PUBLIC_NAME.test(hostname) && !isLocal(hostname) ? hostname : null
}
