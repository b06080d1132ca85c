import { atom, type ReadableAtom } from 'nanostores'
import { parseJson } from '../../contract/parse-json.ts'
import type { KeyValueStore } from './platform.ts'

const VERSION = 1

export interface Saved<Value> {
  $value: ReadableAtom<Value>
  /** The value in storage now, which another tab may have changed a moment ago. */
  read: () => Value
  write: (value: Value) => void
}

export interface Storage {
  /** One value a name. `parse` gets whatever was stored, or undefined, and must return something usable. */
  open: <Value>(name: string, parse: (data: unknown) => Value) => Saved<Value>
  /** Takes in what other tabs wrote. */
  sync: () => void
}

export function createStorage(backend: KeyValueStore, keyOf: (name: string) => string): Storage {
  const opened = new Map<string, Pick<Saved<unknown>, 'read'>>()

  function open<Value>(name: string, parse: (data: unknown) => Value): Saved<Value> {
    if (opened.has(name)) return opened.get(name) as Saved<Value>
    const key = keyOf(name)
    let lastText = backend.get(key)
    const $value = atom(parse(unwrap(lastText)))

    function read(): Value {
      const text = backend.get(key)
      if (text !== lastText) {
        lastText = text
        $value.set(parse(unwrap(text)))
      }
      return $value.get()
    }

    function write(value: Value): void {
      lastText = value === null ? null : JSON.stringify({ version: VERSION, data: value })
      backend.set(key, lastText)
      $value.set(value)
    }

    const saved = { $value, read, write }
    opened.set(name, saved)
    return saved
  }

  return { open, sync: () => opened.forEach((saved) => saved.read()) }
}

function unwrap(text: string | null): unknown {
  try {
    const envelope = parseJson(text ?? 'null') as { version?: unknown; data?: unknown } | null
    return envelope?.version === VERSION ? envelope.data : undefined
  } catch {
    return undefined
  }
}
