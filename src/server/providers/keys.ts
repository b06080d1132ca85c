import { type Failure, object, optional, pattern, refine, string, validate } from 'superstruct'
import { KEYED_GATEWAY_IDS, type ProviderId, type ProviderKeys, PROVIDERS } from './registry.ts'

/** Keys travel in headers and addresses, where a pasted space or line break would only fail later. */
const PLAIN_KEY = /^[!-~]{1,1000}$/

/** A fault's `value` and `message` may hold the key, unless its path is empty. */
export function keyFaults(id: ProviderId, keys: object): Failure[] {
  const { fields, needsOneOf } = PROVIDERS[id]
  const shape = Object.entries(fields).map(([name, field]) => {
    const text = refine(
      pattern(string(), field.format ?? PLAIN_KEY),
      'fitting',
      (value) =>
        (!field.choices || Object.hasOwn(field.choices, value)) && field.fits?.({ ...keys }) !== false,
    )
    return [name, field.optional ? optional(text) : text] as const
  })
  const schema = refine(
    object(Object.fromEntries(shape)),
    'some_key',
    (given) =>
      !needsOneOf || needsOneOf.some((name) => given[name]) || `${needsOneOf.join(' or ')} is needed`,
  )
  return validate(keys, schema)[0]?.failures() ?? []
}

/** Null without keys, and for a provider that issues only one kind. */
export function modeOfKeys(keys: ProviderKeys, id: ProviderId): 'test' | 'live' | null {
  const { modes } = PROVIDERS[id]
  const own: Record<string, string | undefined> | undefined = keys[id] && { ...keys[id] }
  if (!modes || !own) return null
  return own[modes.field]?.startsWith(modes.live) ? 'live' : 'test'
}

/** `live` if any gateway's keys are. */
export function modeOfGatewayKeys(keys: ProviderKeys): 'test' | 'live' | null {
  const modes = KEYED_GATEWAY_IDS.map((id) => modeOfKeys(keys, id))
  return (['live', 'test'] as const).find((mode) => modes.includes(mode)) ?? null
}
