import { array, enums, string, type } from 'superstruct'
import { CODE_PURPOSES } from '../../domain/code-channels.ts'
import type { Endpoint } from '../endpoint.ts'
import { one } from '../fields.ts'

export const WireTestCode = type({ phone: string(), purpose: enums(CODE_PURPOSES), code: string() })

/** The one-time codes that a store in test mode did not send and that still work, newest first. */
export const listTestCodes = {
  method: 'GET',
  path: '/test-codes',
  access: 'staff',
  reply: one(array(WireTestCode)),
} satisfies Endpoint
