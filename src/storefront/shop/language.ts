import { atom, type ReadableAtom } from 'nanostores'
import { isLocale, type Locale } from '../../domain/locale.ts'
import { createTranslator, type Translator } from '../ui/translator.ts'
import type { Messages } from './messages/en.ts'
import type { Storage } from './storage.ts'

export type Translate = Translator<Messages>

export interface Language {
  /** Changes only once the locale's texts have arrived. */
  $locale: ReadableAtom<Locale>
  /** Shows the shop in a locale, or in the shopper's saved one. */
  show: (locale?: Locale) => Promise<void>
  /** The shopper's own choice: saved for later visits. */
  choose: (locale: Locale) => Promise<void>
  load: (locale: Locale) => Promise<void>
  /** For a locale that has been loaded. */
  translator: (locale?: Locale) => Translate
}

const TEXTS: Record<Locale, () => Promise<{ messages: Messages }>> = {
  en: () => import('./messages/en.ts'),
  id: () => import('./messages/id.ts'),
}

export function createLanguage(storage: Storage): Language {
  const saved = storage.open('locale', (data): Locale => (isLocale(data) ? data : 'en'))
  const $locale = atom(saved.$value.get())
  const translators = new Map<Locale, Translate>()
  let wanted = $locale.get()

  async function load(locale: Locale): Promise<void> {
    const { messages } = await TEXTS[locale]()
    if (!translators.has(locale)) translators.set(locale, createTranslator(locale, messages))
  }

  async function show(locale = saved.read()): Promise<void> {
    wanted = locale
    await load(locale)
    if (wanted === locale) $locale.set(locale)
  }

  // Another tab's choice. If its texts cannot be had, this tab keeps the language that it has.
  saved.$value.listen((locale) => void show(locale).catch(() => undefined))

  return {
    $locale,
    show,
    load,
    async choose(locale) {
      await show(locale)
      saved.write(locale)
    },
    translator: (locale = $locale.get()) => translators.get(locale) ?? ((key) => key),
  }
}
