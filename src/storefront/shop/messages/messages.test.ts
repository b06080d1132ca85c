import { expect, test } from 'vitest'
import { createTranslator } from '../../ui/translator.ts'
import { messages as accountEn } from './account-en.ts'
import { messages as accountId } from './account-id.ts'
import { messages as addressesEn } from './addresses-en.ts'
import { messages as addressesId } from './addresses-id.ts'
import { messages as browsingEn } from './browsing-en.ts'
import { messages as browsingId } from './browsing-id.ts'
import { messages as orderingEn } from './ordering-en.ts'
import { messages as orderingId } from './ordering-id.ts'

const placeholders = (messages: Record<string, string>) =>
  Object.entries(messages).map(([key, text]) => [key, text.match(/{{\w+}}/g)?.toSorted()])

test('both languages fill in the same values', () => {
  expect(placeholders({ ...browsingId, ...orderingId, ...accountId, ...addressesId })).toEqual(
    placeholders({ ...browsingEn, ...orderingEn, ...accountEn, ...addressesEn }),
  )
})

const SOURCES = import.meta.glob<string>('../../{element,screens,features}/**/*.{ts,tsx}', {
  query: '?raw',
  import: 'default',
  eager: true,
})

test.each([
  ['element|screens|catalog|outlets', { ...orderingEn, ...accountEn, ...addressesEn }],
  ['cart|checkout|orders', { ...accountEn, ...addressesEn }],
  ['account', addressesEn],
  ['addresses', { ...orderingEn, ...accountEn }],
])('screens in %s use no texts that their bundle does not load', (folders, absent) => {
  const files = Object.entries(SOURCES).filter(([path]) => new RegExp(`/(${folders})/`).test(path))
  const code = files.map(([, source]) => source).join('')
  expect(code).toContain("t('")
  expect(Object.keys(absent).filter((key) => code.includes(`'${key.replace(/_(one|other)$/, '')}'`))).toEqual(
    [],
  )
})

test.each(['{{limit}}', '$t(cart.title)', '<b>&amp;</b>', "$& $' $$"])(
  'the name %s stays text in a message',
  (name) => {
    const t = createTranslator('en', browsingEn)
    expect(t('problem.addon_min', { name, limit: 2 })).toBe(`${name}: choose at least 2.`)
  },
)
