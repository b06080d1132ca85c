import { useRef, useState } from 'react'

export interface Action<Input extends unknown[]> {
  /** Does nothing while a run is under way, so a double tap sends once. */
  run: (...input: Input) => void
  busy: boolean
  /** From the last run. */
  error: unknown
}

export function useAction<Input extends unknown[]>(
  task: (...input: Input) => Promise<unknown>,
): Action<Input> {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false })
  const isRunning = useRef(false)
  function run(...input: Input): void {
    if (isRunning.current) return
    isRunning.current = true
    setState({ busy: true })
    const finish = (error?: unknown): void => {
      isRunning.current = false
      setState({ busy: false, error })
    }
    task(...input).then(() => finish(), finish)
  }
  return { run, busy: state.busy, error: state.error }
}
