import { createHmac } from 'node:crypto'
import ipaddr from 'ipaddr.js'
import { isLoopback } from '../../platform/http/address.ts'

/**
 * A hash of the network that an order came from, given what `addressOf` made of it. Null for loopback: behind a proxy
 * that names no address, every shopper comes from there.
 */
export function sourceOf(secret: string, storeId: number, address: string): string | null {
  if (isLoopback(address)) return null
  // One person can rent a whole /48, and the caps leave room for the neighbours who share one.
  const network = ipaddr.IPv6.isValidCIDR(address)
    ? ipaddr.IPv6.networkAddressFromCIDR(address.replace(/\d+$/, '48')).toString()
    : address
  return createHmac('sha256', secret).update(`placed-from ${storeId} ${network}`).digest('base64url')
}
