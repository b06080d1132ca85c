import { array, enums, integer, string, type } from 'superstruct'
import type { Endpoint } from '../endpoint.ts'
import { amount, pageOf, paging } from '../fields.ts'

/** The member's balance and a page of their entries, newest first. The two rules are 0 in a store without points. */
export const getPoints = {
  method: 'GET',
  path: '/customer/points',
  access: 'member',
  query: type(paging(50)),
  reply: type({
    meta: pageOf(integer()).schema.meta,
    data: type({
      balance: integer(),
      point_value: amount,
      spend_per_point: amount,
      entries: array(
        type({
          kind: enums(['granted', 'earned', 'redeemed', 'returned', 'reversed', 'adjusted']),
          points: integer(),
          /** Empty for points that no order moved. */
          order_no: string(),
          created_at: string(),
        }),
      ),
    }),
  }),
} satisfies Endpoint
