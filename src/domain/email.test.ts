import { expect, test } from 'vitest'
import { normalizeEmail } from './email.ts'

test.each([
  'rina@mail.example',
  '  Rina@Mail.Example\n',
  'mailto:rina@mail.example',
  '\u202arina@mail.example\u202c',
  'ｒｉｎａ＠mail.example',
])('%j is one address', (typed) => {
  expect(normalizeEmail(typed)).toBe('rina@mail.example')
})

test('dots and tags are kept, since only some hosts ignore them', () => {
  expect(normalizeEmail('rina.putri+kopi@mail.co.id')).toBe('rina.putri+kopi@mail.co.id')
})

test.each([
  '',
  'rina',
  'rina@',
  'rina@mail',
  'rina@mail..example',
  'ri na@mail.example',
  'a@b@mail.example',
  '0812',
])('%j is not an address', (typed) => {
  expect(normalizeEmail(typed)).toBeNull()
})

test('an address has at most 254 characters', () => {
  expect(normalizeEmail('@mail.example'.padStart(254, 'a'))).not.toBeNull()
  expect(normalizeEmail('@mail.example'.padStart(255, 'a'))).toBeNull()
})
