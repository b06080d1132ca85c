import { useEffect } from 'react'
import { isLocale, type Locale } from '../domain/locale.ts'
import { useRemembered } from './kit/use-remembered.ts'

export function useLocale(): [Locale, (locale: Locale) => void] {
  const [saved, choose] = useRemembered('locale')
  const locale = isLocale(saved) ? saved : navigator.language.startsWith('id') ? 'id' : 'en'
  useEffect(() => document.documentElement.setAttribute('lang', locale), [locale])
  return [locale, choose]
}
