import { array, type Infer, integer, string, type } from 'superstruct'
import type { Endpoint } from '../endpoint.ts'
import { idParam, one } from '../fields.ts'
import { done, itemName, version } from './catalog-fields.ts'

export const BrandBody = type({ version, name: itemName })
export type BrandBody = Infer<typeof BrandBody>

export const WireBrand = type({ id: integer(), version: string(), name: string(), product_count: integer() })
export type WireBrand = Infer<typeof WireBrand>

export const browseBrands = {
  method: 'GET',
  path: '/brands',
  access: 'owner',
  reply: one(array(WireBrand)),
} satisfies Endpoint

export const createBrand = {
  method: 'POST',
  path: '/brands',
  access: 'owner',
  keyed: true,
  body: BrandBody,
  reply: one(WireBrand),
} satisfies Endpoint

const theBrand = { path: '/brands/:id', access: 'owner', params: idParam } as const

export const updateBrand = {
  ...theBrand,
  method: 'PUT',
  keyed: true,
  body: BrandBody,
  reply: one(WireBrand),
} satisfies Endpoint

/** Its products stay, without a brand. */
export const deleteBrand = { ...theBrand, method: 'DELETE', reply: done } satisfies Endpoint
