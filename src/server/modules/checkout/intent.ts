import type { Selection } from '../../../domain/catalog/line.ts'
import type { Destination, FulfilmentKind } from '../../../domain/fulfilment/fulfilment.ts'
import type { Locale } from '../../../domain/locale.ts'
import type { Minor } from '../../../domain/money.ts'
import type { Paper } from '../../../domain/papers.ts'
import type { Point } from '../../../domain/places/distance.ts'
import type { Setup } from '../../platform/setup-cache/setup-cache.ts'
import type { ItemRef } from '../catalog/index.ts'
import type { Customer, StaffMember } from '../identity/index.ts'
import type { PaymentIntent } from '../payments/index.ts'
import type { Caller, Outlet } from '../stores/index.ts'

/** Who is asking. A visitor, who is no customer yet, may ask for a quote. */
export interface Principal<Who = Customer | null> extends Caller {
  customer: Who
  locale: Locale
  /** Without it, the catalogue is read afresh. */
  setup?: Setup
}

/** Where a delivery would go. A quote measures the way there even for a pick-up. */
export interface DestinationIntent {
  /** One of their own addresses. */
  addressId: number | null
  /** Enough for a price, but not for an order. */
  pin: { point: Point; postalCode: string } | null
  /** As staff typed it. It may have no pin. */
  typed?: Destination
}

/** What a shopper asks for. None of it has been checked against the catalogue or the outlet yet. */
export interface OrderIntent extends DestinationIntent {
  outlet: Outlet
  lines: LineIntent[]
  /** Null until they have chosen. */
  fulfilment: FulfilmentIntent | null
  scheduledFor: Date | null
  voucher: { id: number | null; code: string | null }
  usesPoints: boolean
  /** Set by staff, in place of the outlet's terms for its own delivery. */
  deliveryFee?: Minor
}

export interface LineIntent extends ItemRef, Omit<Selection, 'slotVariantIds'> {
  /** One for each slot of a combo. The variant may be left out when its product appears once in the slot. */
  choices: { productId: number; variantId: number | null }[]
}

export type FulfilmentIntent =
  | { kind: Exclude<FulfilmentKind, 'courier' | 'table'> }
  | { kind: 'table'; pass: string }
  | { kind: 'table'; tableId: number }
  | { kind: 'courier'; rateId: string; insured: boolean }

/** What placing an order needs beyond a quote. */
export interface PlacingIntent extends OrderIntent {
  /** The total that the shopper saw. */
  total: Minor
  /** The part of it that they leave for the hand-over, by paying a deposit. */
  payLater: Minor
  payment: PaymentIntent
  notes: string
  /** For a closed outlet to open. */
  agreesToWait: boolean
  whatsappTracking: boolean
  paper?: Paper
  idempotencyKey: string
  /** The first is stored. A retry may match any of them. */
  fingerprints: [string, ...string[]]
  /** Who takes it, unless the shopper places it. */
  takenBy?: StaffMember
}
