import { useState } from 'react'
import { type AnyCall, type OpenKeys, withKeys } from '../../contract/keyed-calls.ts'
import { useTools } from '../context.ts'

/** `call` for a form or a button that makes keyed writes. Its keys last for as long as it is on screen. */
export function useKeyedCall(): AnyCall {
  const [keys] = useState<OpenKeys>(() => new Map())
  return withKeys(useTools().call, keys)
}
