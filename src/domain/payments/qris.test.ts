import { expect, test } from 'vitest'
import { crc16, qrisPayload } from './qris.ts'

function fieldsIn(payload: string): Record<string, string> {
  if (!payload) return {}
  const end = 4 + Number(payload.slice(2, 4))
  return { [payload.slice(0, 2)]: payload.slice(4, end), ...fieldsIn(payload.slice(end)) }
}

test('the checksum gives the standard check value', () => {
  expect(crc16('123456789')).toBe('29B1')
})

test('a payload reads back as its fields, and ends with the checksum of the rest', () => {
  const merchant = { acquirerDomain: 'INVALID.TEST', account: '007', name: 'KOPI', city: 'BOGOR' }
  const payload = qrisPayload(merchant, 55_000, 'KM-4821')
  const fields = fieldsIn(payload)

  expect(fields).toMatchObject({ '00': '01', '01': '12', 53: '360', 54: '55000', 59: 'KOPI', 60: 'BOGOR' })
  expect(fieldsIn(fields[26] ?? '')).toEqual({ '00': 'INVALID.TEST', '01': '007' })
  expect(payload.slice(-8)).toBe(`6304${crc16(payload.slice(0, -4))}`)
})
