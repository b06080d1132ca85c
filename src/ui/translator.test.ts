import { expect, test } from 'vitest'
import { createTranslator } from './translator.ts'

const FILES = import.meta.glob<Record<string, string>>('../**/messages/*-{en,id}.ts', {
  import: 'messages',
  eager: true,
})
const SOURCES = import.meta.glob<string>(['../{storefront,console}/**/*.{ts,tsx}', '!**/*.test.*'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

const namesIn = (text: string) => [...text.matchAll(/{{(\w+)/g)].map(([, name]) => name!)

test('no text of the shop or the console shows a placeholder, whatever value is missing', () => {
  const shown = Object.values(FILES).flatMap((messages) => {
    const t = createTranslator('en', messages)
    return Object.entries(messages).flatMap(([key, text]) => {
      const all = (value: unknown) => Object.fromEntries(namesIn(text).map((name) => [name, value]))
      return [undefined, {}, all(undefined), all(null)].map((values) => t(key, values))
    })
  })
  expect(shown.length).toBeGreaterThan(4000)
  expect(shown.filter((text) => /{{|}}/.test(text))).toEqual([])
})

test.each(['shop', 'console'])(
  'a call that lists its values gives all that a text of the %s asks for',
  (app) => {
    const isOurs = ([path]: [string, unknown]) => path.includes('/console/') === (app === 'console')
    const texts = Object.assign(
      {},
      ...Object.entries(FILES)
        .filter(isOurs)
        .map(([, messages]) => messages),
    )
    const code = Object.entries(SOURCES)
      .filter(isOurs)
      .map(([, source]) => source)
      .join('')
    const calls = [...code.matchAll(/\bt\('([\w.]+)'(?:\)|, (\{[^{}]*\})\))/g)]
    const lacking = calls.filter(([, key, values = '']) => {
      const names = namesIn(texts[key!] ?? texts[`${key}_other`] ?? '')
      return !values.includes('...') && names.some((name) => !new RegExp(`\\b${name}\\b`).test(values))
    })
    expect(calls.length).toBeGreaterThan(100)
    expect(lacking.map(([call]) => call)).toEqual([])
  },
)
