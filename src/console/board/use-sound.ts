import { useEffect, useRef, useState } from 'react'
import { play, type TuneName, TUNES } from './tunes.ts'

export interface Sound {
  /** A browser stays silent until somebody has touched the page. */
  isBlocked: boolean
  /** Only works in answer to a tap. */
  test: () => void
}

/** Repeats the tune for as long as one is named. */
export function useSound(tune: TuneName | null): Sound {
  const context = useRef<AudioContext>(null)
  const [isRunning, setRunning] = useState(() => navigator.userActivation?.hasBeenActive ?? false)

  useEffect(() => {
    const audio = new AudioContext()
    context.current = audio
    const listening = new AbortController()
    const { signal } = listening
    const look = (): void => setRunning(audio.state === 'running')
    audio.addEventListener('statechange', look, { signal })
    // One that is refused never changes state, and one that is allowed takes a moment to start.
    const firstLook = setTimeout(look, 1000)
    // Not on `pointerdown`: the warning would go, and move the button from under the finger.
    for (const gesture of ['click', 'keyup'])
      addEventListener(gesture, () => void audio.resume().catch(look), { signal, capture: true })
    return () => {
      listening.abort()
      clearTimeout(firstLook)
      void audio.close()
    }
  }, [])

  useEffect(() => {
    const source = tune && isRunning && context.current ? play(context.current, TUNES[tune], true) : null
    return () => source?.stop()
  }, [tune, isRunning])

  return {
    isBlocked: !isRunning,
    test() {
      if (context.current && !tune) play(context.current, TUNES.order, false)
    },
  }
}
