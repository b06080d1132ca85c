import { formatRoute } from '../../shop/routing/routes.ts'

/** Where a wallet sends the shopper back to. Under memory routing no address of this page leads to the order. */
export function returnAddress(linkBase: string, pageAddress: string): string | undefined {
  const isMemory = /^https?:/.test(linkBase)
  return isMemory ? undefined : new URL(linkBase + formatRoute({ name: 'check_status' }), pageAddress).href
}
