import { useState } from 'react'

/** A choice that this device keeps. It is empty until made, and lasts only for the page where storage is blocked. */
export function useRemembered(name: string): [string, (value: string) => void] {
  const key = `etalase:console:${name}`
  const [value, setValue] = useState(() => {
    try {
      return localStorage.getItem(key) ?? ''
    } catch {
      return ''
    }
  })
  function remember(next: string): void {
    setValue(next)
    try {
      localStorage.setItem(key, next)
    } catch {
      // It is still held above.
    }
  }
  return [value, remember]
}
