import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from './catalog/catalog.fixtures.ts'
import { normalizePhone } from './phone.ts'

test.each([
  '081234567890',
  '0812-3456-7890',
  '0812.3456.7890',
  ' 0812 3456 7890\n',
  '(0812) 3456 7890',
  '81234567890',
  '6281234567890',
  '62 812 3456 7890',
  '+6281234567890',
  '+62 812-3456-7890',
  '+62 0812 3456 7890',
  '+62 (0)812 3456 7890',
  '(+62) 812 3456 7890',
  '0062 812 3456 7890',
])('%j is the same mobile number', (typed) => {
  expect(normalizePhone(typed)).toBe('+6281234567890')
})

test('a number pasted from a contact list loses its invisible marks and special dashes', () => {
  expect(normalizePhone('\u202a+62\u00a0812\u20113456\u20117890\u202c')).toBe('+6281234567890')
})

test('a landline is a phone number too', () => {
  expect(normalizePhone('(021) 5550 1000')).toBe('+622155501000')
})

test('a visitor from abroad picks their country or types its code', () => {
  expect(normalizePhone('8123 4567', 'SG')).toBe('+6581234567')
  expect(normalizePhone('012-345 6789', 'MY')).toBe('+60123456789')
  expect(normalizePhone('+65 8123 4567')).toBe('+6581234567')
})

test.each([
  '',
  '   ',
  '+',
  '+62',
  '0812',
  '0812345',
  '0000000000',
  '081234567890123456',
  '0021234567890123',
  '+999 1234 5678',
  'tidak punya',
  'call 081234567890',
  '0812345678O',
  '081234567890 / 081234567891',
])('%j is not a phone number', (typed) => {
  expect(normalizePhone(typed)).toBeNull()
})

test('any mobile number comes out the same, however it begins and is spaced', () => {
  const anyMobile = fc.stringMatching(/^8(12|13|21|52|57|77|96)\d{7,8}$/)
  const anyPrefix = fc.constantFrom('0', '', '62', '+62', '+62 ', '+62 0', '(+62) ')
  fc.assert(
    fc.property(anyMobile, anyPrefix, fc.constantFrom('', ' ', '-', '.'), (mobile, prefix, gap) => {
      const typed = prefix + [mobile.slice(0, 3), mobile.slice(3, 7), mobile.slice(7)].join(gap)
      expect(normalizePhone(typed)).toBe(`+62${mobile}`)
    }),
    SEEDED,
  )
})

test('whatever is accepted is in international form, and is accepted again unchanged', () => {
  const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[+(]?\d{4,10}[ )-]?\d{0,9}$/))
  fc.assert(
    fc.property(anyText, (typed) => {
      const phone = normalizePhone(typed)
      if (phone === null) return
      expect(phone).toMatch(/^\+[1-9]\d{6,14}$/)
      expect(normalizePhone(phone)).toBe(phone)
    }),
    { ...SEEDED, numRuns: 3_000 },
  )
})
