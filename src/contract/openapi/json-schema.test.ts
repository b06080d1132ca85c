import {
  array,
  boolean,
  func,
  nullable,
  optional,
  pattern,
  record,
  size,
  string,
  type,
  union,
} from 'superstruct'
import { expect, test } from 'vitest'
import { date, percent } from '../console/figures.ts'
import { between, flag, text } from '../fields.ts'
import { toJsonSchema } from './json-schema.ts'

const inline = () => undefined

test.each([
  [text(1, 64), { type: 'string', minLength: 1, maxLength: 64 }],
  [optional(between(-5, 9)), { type: 'integer', minimum: -5, maximum: 9 }],
  [nullable(percent), { type: ['number', 'null'], minimum: 0, maximum: 100 }],
  [
    pattern(size(string(), 3), /^a\/`b$/),
    { type: 'string', minLength: 3, maxLength: 3, pattern: '^a\\/`b$' },
  ],
  [date, { type: 'string', format: 'date' }],
  [size(array(boolean()), 1, 8), { type: 'array', items: { type: 'boolean' }, minItems: 1, maxItems: 8 }],
  [nullable(flag), { anyOf: [{ type: 'integer', enum: [0, 1] }, { type: 'null' }] }],
  [union([string(), record(string(), string())]), { type: ['string', 'object'] }],
  [
    record(string(), boolean()),
    { type: 'object', propertyNames: { type: 'string' }, additionalProperties: { type: 'boolean' } },
  ],
  [
    type({ a: string(), b: optional(string()) }),
    { type: 'object', properties: { a: { type: 'string' }, b: { type: 'string' } }, required: ['a'] },
  ],
])('a struct keeps its kind and its limits (%#)', (struct, schema) => {
  expect(toJsonSchema(struct, inline)).toEqual(schema)
})

test('a kind of struct that has no description is named', () => {
  expect(() => toJsonSchema(func(), inline)).toThrow('"func"')
})
