import { type RefObject, useEffect, useRef } from 'react'
import { revealStart } from '../../../ui/scrolling.ts'

/** The button stays at the bottom of a long screen, and why it failed is said at the top. */
export function useRevealOn(error: unknown): RefObject<HTMLSpanElement | null> {
  const marker = useRef<HTMLSpanElement>(null)
  useEffect(() => {
    const page = marker.current?.parentElement
    if (error && page) revealStart(page)
  }, [error])
  return marker
}
