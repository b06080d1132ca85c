import type { RawAttributes } from './contract.ts'

/** The route that a catalogue's attributes ask for. The loader needs it too, to request the first screen. */
export function restingPath({ product, combo, q = '', group = '', special = '' }: RawAttributes): string {
  if (product) return `/detail/product/${product}`
  if (combo) return `/detail/combo/${combo}`
  return `/?${new URLSearchParams({ q, group_id: group, special_type: special }).toString()}`
}
