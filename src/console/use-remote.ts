import { useEffect, useEffectEvent, useRef, useState } from 'react'

export interface Remote<Data> {
  /** The last good data, which a failed reload keeps. */
  data: Data | undefined
  error: unknown
  reload: () => void
  set: (data: Data) => void
}

/** Loads on mount, and again when `key` changes. A reply that a later load or `set` has overtaken is dropped. */
export function useRemote<Data>(load: () => Promise<Data>, key = ''): Remote<Data> {
  const [state, setState] = useState<{ data?: Data; error?: unknown }>({})
  const turns = useRef({ issued: 0, applied: 0 })

  function reload(): void {
    const turn = ++turns.current.issued
    const apply = (change: typeof state): void => {
      if (turn < turns.current.applied) return
      turns.current.applied = turn
      setState((before) => ({ data: before.data, ...change }))
    }
    load().then(
      (data) => apply({ data }),
      (error: unknown) => apply({ error }),
    )
  }

  function set(data: Data): void {
    turns.current.applied = ++turns.current.issued
    setState({ data })
  }

  const loadFor = useEffectEvent((_key: string) => reload())
  useEffect(() => loadFor(key), [key])
  return { data: state.data, error: state.error, reload, set }
}
