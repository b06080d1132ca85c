import { createContext, useEffect, useEffectEvent, useState } from 'react'
import { type Tools, useProvided, useTools } from '../context.ts'

/** A section's screen gets the rest of the address: `#/products/12` gives the products' screen `['12']`. */
export interface SectionProps {
  path: string[]
}

/** Holds a mark for each form on screen that has unsaved changes. */
export const UnsavedContext = createContext<Set<object> | null>(null)

export function go(path: string): void {
  location.hash = path
}

/** Asks first, if that would lose unsaved changes. */
export async function mayLeave(unsaved: Set<object>, { t, ask }: Tools): Promise<boolean> {
  const question = { title: t('editor.leave_title'), body: t('editor.leave_body'), destructive: true }
  return unsaved.size === 0 || ask({ ...question, yes: t('editor.leave'), no: t('editor.stay') })
}

/** The address as its segments. It does not move away from unsaved changes without asking. */
export function useAddress(): string[] {
  const tools = useTools()
  const unsaved = useProvided(UnsavedContext)
  const [hash, setHash] = useState(location.hash)

  const follow = useEffectEvent(async () => {
    const wanted = location.hash
    if (wanted === hash) return
    if (!(await mayLeave(unsaved, tools))) {
      if (location.hash === wanted) history.pushState(null, '', hash || location.pathname)
      return
    }
    setHash(wanted)
    scrollTo(0, 0)
  })
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    addEventListener('hashchange', () => void follow(), { signal })
    addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault(), { signal })
    return () => listening.abort()
  }, [unsaved])

  return hash.startsWith('#/') ? hash.slice(2).split('/').filter(Boolean) : []
}
