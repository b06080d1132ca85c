import { useEffect, useState } from 'react'
import { isLocale, type Locale } from '../domain/locale.ts'

const KEY = 'etalase:console:locale'

function firstLocale(): Locale {
  try {
    const saved = localStorage.getItem(KEY)
    if (isLocale(saved)) return saved
  } catch {
    // Blocked storage only means that nothing was saved.
  }
  return navigator.language.startsWith('id') ? 'id' : 'en'
}

export function useLocale(): [Locale, (locale: Locale) => void] {
  const [locale, setLocale] = useState(firstLocale)
  useEffect(() => document.documentElement.setAttribute('lang', locale), [locale])
  function choose(next: Locale): void {
    setLocale(next)
    try {
      localStorage.setItem(KEY, next)
    } catch {
      // The choice then lasts until the page is closed.
    }
  }
  return [locale, choose]
}
