import { is, type Struct } from 'superstruct'
import { parseJson } from '../../contract/parse-json.ts'

/** Null for text that is not JSON of that shape. */
export function parseAs<Value, Shape>(struct: Struct<Value, Shape>, text: string): Value | null {
  try {
    const value = parseJson(text)
    return is(value, struct) ? value : null
  } catch {
    return null
  }
}
