import { array, type Infer, integer, number, size, string, type } from 'superstruct'
import { MAX_CHOICES_PER_SLOT, MAX_SLOTS } from '../../domain/catalog/catalog-limits.ts'
import { MAX_QUANTITY } from '../../domain/limits.ts'
import type { Endpoint } from '../endpoint.ts'
import { between, id, idParam, one, pageOf, paging } from '../fields.ts'
import {
  done,
  itemFields,
  moveBody,
  offerFields,
  offersOf,
  search,
  shownOutletIds,
  version,
  WireItemFields,
  WireItemRow,
  wireOfferFields,
} from './catalog-fields.ts'
import { sum } from './figures.ts'

const choice = type({ variant_id: id, quantity: between(1, MAX_QUANTITY) })

export const ComboBody = type({
  ...itemFields,
  version,
  shown_outlet_ids: shownOutletIds,
  offers: offersOf(type({ ...offerFields, market_price: sum })),
  /** Each slot lists its alternatives, the usual one first. */
  slots: size(array(size(array(choice), 1, MAX_CHOICES_PER_SLOT)), 1, MAX_SLOTS),
})
export type ComboBody = Infer<typeof ComboBody>

export const WireVariantName = type({ variant_id: integer(), name: string() })
export type WireVariantName = Infer<typeof WireVariantName>

export const WireEditedCombo = type({
  ...WireItemFields.schema,
  id: integer(),
  version: string(),
  offers: array(type({ ...wireOfferFields, market_price: number() })),
  slots: array(array(type({ ...WireVariantName.schema, quantity: integer() }))),
})
export type WireEditedCombo = Infer<typeof WireEditedCombo>

export const browseCombos = {
  method: 'GET',
  path: '/combos',
  access: 'owner',
  query: type({ ...paging(100), search }),
  reply: pageOf(WireItemRow),
} satisfies Endpoint

const theCombo = { path: '/combos/:id', access: 'owner', params: idParam } as const

export const readCombo = { ...theCombo, method: 'GET', reply: one(WireEditedCombo) } satisfies Endpoint

export const createCombo = {
  method: 'POST',
  path: '/combos',
  access: 'owner',
  keyed: true,
  body: ComboBody,
  reply: one(WireEditedCombo),
} satisfies Endpoint

export const updateCombo = {
  ...theCombo,
  method: 'PUT',
  keyed: true,
  body: ComboBody,
  reply: one(WireEditedCombo),
} satisfies Endpoint

export const deleteCombo = { ...theCombo, method: 'DELETE', reply: done } satisfies Endpoint

export const moveCombo = {
  method: 'POST',
  path: '/combos/:id/move',
  access: 'owner',
  keyed: true,
  params: idParam,
  body: moveBody,
  reply: done,
} satisfies Endpoint

/** The first few that a slot could take, by name. */
export const findVariants = {
  method: 'GET',
  path: '/variants',
  access: 'owner',
  query: type({ search }),
  reply: one(array(WireVariantName)),
} satisfies Endpoint
