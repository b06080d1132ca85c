import { expect, test, vi } from 'vitest'
import { GATEWAYS } from '../../../providers/registry.ts'
import { isOffered, offeredMethods } from './offered.ts'

test('a gateway offers only the methods and banks that it declares', () => {
  const channel = { minAmount: 1, maxAmount: null, lifeMs: null }
  vi.spyOn(GATEWAYS.sandbox, 'channels', 'get').mockReturnValue({ OQ: channel, BNI: channel })

  expect(offeredMethods({ paymentsOff: [] }, 'sandbox', null)).toEqual(['OQ', 'BT'])
  expect(isOffered({ paymentsOff: [] }, 'sandbox', null, 'BT', 'BNI')).toBe(true)
  expect(isOffered({ paymentsOff: [] }, 'sandbox', null, 'BT', 'BRI')).toBe(false)
  expect(offeredMethods({ paymentsOff: ['BNI'] }, 'sandbox', null)).toEqual(['OQ'])
})
