import { array, type Infer, integer, nullable, string, type } from 'superstruct'
import type { Endpoint } from '../endpoint.ts'
import { id, idParam, one } from '../fields.ts'
import { done, itemName, moveBody, version } from './catalog-fields.ts'

export const GroupBody = type({ version, name: itemName, parent_id: nullable(id) })
export type GroupBody = Infer<typeof GroupBody>

export const WireEditedGroup = type({
  id: integer(),
  version: string(),
  name: string(),
  parent_id: nullable(integer()),
  /** Ids from the top of its branch down to itself. */
  path: array(integer()),
  /** Without those in the groups under it. */
  product_count: integer(),
})
export type WireEditedGroup = Infer<typeof WireEditedGroup>

/** In menu order: each group, then all that is under it. */
export const browseGroups = {
  method: 'GET',
  path: '/groups',
  access: 'owner',
  reply: one(array(WireEditedGroup)),
} satisfies Endpoint

export const createGroup = {
  method: 'POST',
  path: '/groups',
  access: 'owner',
  keyed: true,
  body: GroupBody,
  reply: one(WireEditedGroup),
} satisfies Endpoint

const theGroup = { path: '/groups/:id', access: 'owner', params: idParam } as const

export const updateGroup = {
  ...theGroup,
  method: 'PUT',
  keyed: true,
  body: GroupBody,
  reply: one(WireEditedGroup),
} satisfies Endpoint

/** Its products and groups pass to the group above it. */
export const deleteGroup = { ...theGroup, method: 'DELETE', reply: done } satisfies Endpoint

/** Among the groups with the same parent. */
export const moveGroup = {
  method: 'POST',
  path: '/groups/:id/move',
  access: 'owner',
  keyed: true,
  params: idParam,
  body: moveBody,
  reply: done,
} satisfies Endpoint
