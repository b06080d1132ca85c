import { runInThisContext } from 'node:vm'
import { expect, test } from 'vitest'
import { withSharedShapes } from './shared-shapes.ts'

test('only an object that starts with a spread and goes on is rewritten', () => {
  const untouched = 'f({ ...a }, { b, ...a }, [...a, b], "{ ...a, b }", ({ a, ...rest }) => rest)'
  expect(withSharedShapes(untouched)).toBe(untouched)
  expect(withSharedShapes('f("é🥐", { ...{ ...a, b }, c })')).toBe(
    'f("é🥐", { __proto__: Object.prototype,...{ __proto__: Object.prototype,...a, b }, c })',
  )
})

test('a field named __proto__ stays a field', () => {
  const copy = runInThisContext(withSharedShapes('(given) => ({ ...given, name: "Sari" })'))
  const made = copy(JSON.parse('{"__proto__":{"isOwner":true},"name":"Budi"}'))
  expect(Object.getPrototypeOf(made)).toBe(Object.prototype)
  expect(JSON.stringify(made)).toBe('{"__proto__":{"isOwner":true},"name":"Sari"}')
})
