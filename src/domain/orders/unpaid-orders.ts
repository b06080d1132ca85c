import type { Minor } from '../money.ts'
import { sumBy } from '../sum.ts'

/*
 * Anybody can become a new guest, so these rules bound what guests' unverified orders hold: those that nobody has
 * paid for and no person at the outlet has accepted. Each limit applies to one source, which is a network that a whole
 * café may share, and again to the outlet, for whoever changes networks.
 */

/** One tracked stock item at the outlet. */
export interface Shelf {
  stock: number
  /** By this order. */
  wanted: number
  /** By the other unverified orders. */
  held: Record<Scope, number>
}

export interface GuestOrder {
  isCash: boolean
  /** To the store's own QRIS or account. Its shopper's word alone rings the board, as a cash order does. */
  isDirect?: boolean
  units: number
  total: Minor
  currency: string
  /** Every item that this order wants, or that unverified orders hold. */
  shelves: Shelf[]
}

/** The other unpaid guest orders at the outlet. */
export interface Traffic {
  /** Unverified, and to be paid in the same way as this order: through a gateway, or not. */
  open: Record<Scope, number>
  /** Cash orders that were cancelled in the last hour. */
  cancelled: Record<Scope, number>
  /** In this source's orders that staff cancelled in the last hour. */
  rejectedUnits: number
  isBlocked: boolean
}

type Scope = 'source' | 'outlet'

export type UnpaidRefusal = 'blocked' | 'too_many' | 'too_large' | 'too_much_stock'

const SCOPES: Scope[] = ['source', 'outlet']

const MAX_ORDERS = { source: 60, outlet: 150 }
/** With cancelled ones. The outlet's leaves room for real orders after staff have cleared a flood. */
const MAX_CASH_ORDERS_TRIED = { source: 60, outlet: 450 }
const MAX_CASH_SIZE = { units: 100, rupiah: 2_000_000 }

/** Past these, an outlet that accepts by itself leaves the order to staff. */
const ORDINARY_ORDERS = { source: 10, outlet: 25 }
const ORDINARY_SIZE = { units: 20, rupiah: 500_000 }

/** Of each item's stock. */
const SHARE = { source: 1 / 3, outlet: 1 / 2 }
const DISTRUSTED_SHARE = { ...SHARE, source: 1 / 10 }
/**
 * Units that may be held beyond the share, over all items. They let a shopper buy the last croissant, and a crowd buy
 * the same one. Paying online allows more, so that it still works when cash orders have used theirs up.
 */
const EXTRA_UNITS = { order: 8, cash: { source: 30, outlet: 50 }, online: { source: 40, outlet: 60 } }
/** Even extra units leave some of an item on the shelf, unless there are only a few. */
const CEILING = { cash: 0.8, online: 0.9 }
const FEW_UNITS = 10

export function unpaidRefusal(order: GuestOrder, traffic: Traffic): UnpaidRefusal | null {
  const { open, cancelled } = traffic
  if (ringsUnpaid(order) && traffic.isBlocked) return 'blocked'
  if (takesTooMuchStock(order, traffic)) return 'too_much_stock'
  // One dear thing is no flood, and staff are left to answer for it.
  if (order.isCash && order.units > 1 && isLarger(order, MAX_CASH_SIZE)) return 'too_large'
  const isFull = (scope: Scope): boolean =>
    open[scope] >= MAX_ORDERS[scope] ||
    (ringsUnpaid(order) && open[scope] + cancelled[scope] >= MAX_CASH_ORDERS_TRIED[scope])
  return SCOPES.some(isFull) ? 'too_many' : null
}

/** It may well be honest, so it is taken. But no kitchen should start on it until it is paid or a person has looked. */
export function isSuspect(order: GuestOrder, traffic: Traffic): boolean {
  const extra = extraUnits(order.shelves, 'outlet', SHARE.outlet)
  return (
    isDistrusted(traffic) ||
    isLarger(order, ORDINARY_SIZE) ||
    (extra.own > 0 && extra.all > FEW_UNITS) ||
    SCOPES.some((scope) => traffic.open[scope] + traffic.cancelled[scope] >= ORDINARY_ORDERS[scope])
  )
}

export function ringsUnpaid({ isCash, isDirect = false }: Pick<GuestOrder, 'isCash' | 'isDirect'>): boolean {
  return isCash || isDirect
}

function takesTooMuchStock(order: GuestOrder, traffic: Traffic): boolean {
  const { shelves } = order
  const way = ringsUnpaid(order) ? 'cash' : 'online'
  const share = isDistrusted(traffic) ? DISTRUSTED_SHARE : SHARE
  const emptiesShelf = ({ stock, wanted, held }: Shelf): boolean =>
    wanted > 0 && held.outlet + wanted > Math.max(FEW_UNITS, stock * CEILING[way])
  const exceedsShare = (scope: Scope): boolean => {
    const { own, all } = extraUnits(shelves, scope, share[scope])
    return own > EXTRA_UNITS.order || (own > 0 && all > EXTRA_UNITS[way][scope])
  }
  return shelves.some(emptiesShelf) || SCOPES.some(exceedsShare)
}

/** Units beyond the share: this order's own, and those of all the scope's orders with it. */
function extraUnits(shelves: Shelf[], scope: Scope, share: number): { own: number; all: number } {
  const extra = ({ stock, wanted, held }: Shelf): number =>
    Math.max(0, held[scope] + wanted - Math.floor(stock * share))
  return { own: sumBy(shelves, (shelf) => Math.min(shelf.wanted, extra(shelf))), all: sumBy(shelves, extra) }
}

function isDistrusted({ isBlocked, rejectedUnits }: Traffic): boolean {
  return isBlocked || rejectedUnits > FEW_UNITS
}

/** We know no exchange rates, so in another currency only units count. */
function isLarger({ units, total, currency }: GuestOrder, size: { units: number; rupiah: number }): boolean {
  return units > size.units || (currency === 'IDR' && total > size.rupiah)
}
