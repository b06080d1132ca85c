import type { Failure } from 'superstruct'
import type { Schema } from '../endpoint.ts'

// Superstruct keeps a refinement's limits only in its message, so each is made to fail and its message is read.

/** No size, and no text that a pattern of the contract matches. */
const MISFIT = { length: NaN, toString: () => '\0' }

const BOUNDS: Record<string, [string, string]> = {
  string: ['minLength', 'maxLength'],
  array: ['minItems', 'maxItems'],
  number: ['minimum', 'maximum'],
  integer: ['minimum', 'maximum'],
}

function failuresOf(struct: Schema, bounds: string[]): Failure[] {
  const failures: Failure[] = []
  try {
    for (const failure of struct.refiner(bounds[0] === 'minimum' ? NaN : MISFIT, { branch: [], path: [] }))
      failures.push(failure)
  } catch {
    // A refinement of our own may want a real string. The built-in ones beneath it have spoken by then.
  }
  return failures
}

/** The JSON Schema keywords for a struct's sizes, pattern and date. Other refinements have none. */
export function keywordsOf(struct: Schema): Record<string, string | number> {
  const bounds = BOUNDS[struct.type]
  if (!bounds) return {}
  const keywords: Record<string, string | number> = {}
  for (const { refinement, message } of failuresOf(struct, bounds)) {
    const pattern = /matching `\/(.*)\/` but received/s.exec(message)?.[1]
    const [, min, max = min] = /`([^`]+)`(?: and `([^`]+)`)? but received/.exec(message) ?? []
    if (refinement === 'pattern' && pattern) keywords.pattern = pattern
    if (refinement === 'date') keywords.format = 'date'
    if (refinement === 'size') Object.assign(keywords, { [bounds[0]]: Number(min), [bounds[1]]: Number(max) })
  }
  return keywords
}
