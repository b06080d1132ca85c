import { useState } from 'react'
import { type AnyCall, type OpenKeys, withKeys } from '../../contract/keyed-calls.ts'
import { useTools } from '../context.ts'

/**
 * `call` for a form or a button that makes keyed writes. Its keys last while it is on screen and `shown` stays the
 * same: somebody who has seen a write take effect means the next tap as a new one.
 */
export function useKeyedCall(shown = ''): AnyCall {
  const [open, setOpen] = useState<{ shown: string; keys: OpenKeys }>({ shown, keys: new Map() })
  if (open.shown !== shown) setOpen({ shown, keys: new Map() })
  return withKeys(useTools().call, open.keys)
}
