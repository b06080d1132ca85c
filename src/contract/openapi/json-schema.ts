import { customerLogin, GuestLogin, PasswordLogin } from '../shop/auth.ts'
import type { Schema } from '../endpoint.ts'
import { keywordsOf } from './refinements.ts'

export type JsonSchema = Record<string, unknown>

/** Gives the reference that stands for an object, if it has a name. */
export type Refer = (struct: Schema) => JsonSchema | undefined

/** Superstruct does not tell what a `dynamic` chooses among. */
const ALTERNATIVES = new Map<Schema, Schema[]>([[customerLogin.body, [GuestLogin, PasswordLogin]]])

const JSON_TYPES: Record<string, string> = { type: 'object', record: 'object' }

export function fieldsOf(struct: Schema | undefined): [name: string, struct: Schema][] {
  return struct?.type === 'type' ? Object.entries(struct.schema) : []
}

export const isRequired = (struct: Schema): boolean => !struct.is(undefined)

export function toJsonSchema(struct: Schema, refer: Refer): JsonSchema {
  const schema = refer(struct) ?? shapeOf(struct, refer)
  return struct.type !== 'unknown' && struct.is(null) ? orNull(schema) : schema
}

function orNull(schema: JsonSchema): JsonSchema {
  const isPlain = schema.type && !schema.enum
  return isPlain ? { ...schema, type: [schema.type, 'null'].flat() } : { anyOf: [schema, { type: 'null' }] }
}

export function shapeOf(struct: Schema, refer: Refer): JsonSchema {
  const convert = (inner: Schema): JsonSchema => toJsonSchema(inner, refer)
  const alternatives = ALTERNATIVES.get(struct)
  if (alternatives) return { anyOf: alternatives.map(convert) }

  switch (struct.type) {
    case 'string':
    case 'number':
    case 'integer':
    case 'boolean':
      return { type: struct.type, ...keywordsOf(struct) }
    case 'array':
      return { type: 'array', items: convert(struct.schema), ...keywordsOf(struct) }
    case 'type': {
      const fields = fieldsOf(struct)
      return {
        type: 'object',
        properties: Object.fromEntries(fields.map(([name, field]) => [name, convert(field)])),
        required: fields.filter(([, field]) => isRequired(field)).map(([name]) => name),
      }
    }
    case 'record': {
      const entries = struct.entries({ key: null }, { branch: [], path: [] })
      const [propertyNames, additionalProperties] = [...entries].map(([, , inner]) =>
        convert(inner as Schema),
      )
      return { type: 'object', propertyNames, additionalProperties }
    }
    case 'enums':
      return oneAmong(Object.values(struct.schema))
    case 'literal':
      return oneAmong([struct.schema])
    case 'union':
      return { type: kindsIn(struct) }
    case 'instance':
      return { type: 'string', contentMediaType: 'application/octet-stream' }
    case 'never':
      return { not: {} }
    case 'unknown':
      return {}
    default:
      throw new Error(`src/contract/openapi/json-schema.ts cannot describe superstruct's "${struct.type}"`)
  }
}

function oneAmong(values: unknown[]): JsonSchema {
  return { type: Number.isInteger(values[0]) ? 'integer' : typeof values[0], enum: values }
}

/** Of a union's members, only the kinds can be learnt: from its refusal of what none of them takes. */
function kindsIn(union: Schema): string[] {
  const failures = union.validate(Symbol())[0]?.failures() ?? []
  const kinds = failures.filter(({ type }) => type !== 'union').map(({ type }) => JSON_TYPES[type] ?? type)
  return [...new Set(kinds)]
}
