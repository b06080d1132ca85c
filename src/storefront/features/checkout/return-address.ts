import { isFramed } from '../../runtime/leave-page.ts'
import { formatRoute } from '../../runtime/routing/routes.ts'

/** Where a wallet sends the shopper back to. Under memory routing, or from a frame, no address of the tab's leads to the order. */
export function returnAddress(linkBase: string, pageAddress: string): string | undefined {
  const isMemory = /^https?:/.test(linkBase)
  return isMemory || isFramed()
    ? undefined
    : new URL(linkBase + formatRoute({ name: 'check_status' }), pageAddress).href
}
