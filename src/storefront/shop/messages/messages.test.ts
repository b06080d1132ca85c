import { expect, test } from 'vitest'
import { createTranslator } from '../../ui/translator.ts'
import { messages as browsingEn } from './browsing-en.ts'
import { messages as browsingId } from './browsing-id.ts'
import { messages as orderingEn } from './ordering-en.ts'
import { messages as orderingId } from './ordering-id.ts'

const placeholders = (messages: Record<string, string>) =>
  Object.entries(messages).map(([key, text]) => [key, text.match(/{{\w+}}/g)?.toSorted()])

test('both languages fill in the same values', () => {
  expect(placeholders({ ...browsingId, ...orderingId })).toEqual(
    placeholders({ ...browsingEn, ...orderingEn }),
  )
})

test('the screens that load only the browsing texts use no others', () => {
  const sources = import.meta.glob<string>(
    [
      '../../{element,screens,features/catalog,features/outlets}/**/*.{ts,tsx}',
      '../add-to-cart.ts',
      '../wording.ts',
    ],
    {
      query: '?raw',
      import: 'default',
      eager: true,
    },
  )
  const code = Object.values(sources).join('')
  expect(code).toContain("'menu.search'")
  expect(
    Object.keys(orderingEn).filter((key) => code.includes(`'${key.replace(/_(one|other)$/, '')}'`)),
  ).toEqual([])
})

test.each(['{{limit}}', '$t(cart.title)', '<b>&amp;</b>', "$& $' $$"])(
  'the name %s stays text in a message',
  (name) => {
    const t = createTranslator('en', browsingEn)
    expect(t('problem.addon_min', { name, limit: 2 })).toBe(`${name}: choose at least 2.`)
  },
)
