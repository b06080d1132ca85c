import type { Locale } from '../../domain/locale.ts'
import type { TextGroup } from '../i18n/texts.ts'
import type { Language } from '../runtime/language.ts'

/** Code that loads together, with its styles and texts, when one of its screens is needed. */
export interface Bundle<Code> {
  load: (language: Language, locale: Locale) => Promise<Code>
  /** Undefined until both its code and its texts are here. */
  loaded: (language: Language, locale: Locale) => Code | undefined
}

/** Every element has the browsing texts, whatever `groups` names. */
export function defineBundle<Code>(importCode: () => Promise<Code>, ...groups: TextGroup[]): Bundle<Code> {
  // React.lazy always suspends once, which would throw the server's markup away. Code already here renders at once.
  let arrived: Code | undefined
  return {
    async load(language, locale) {
      const [code] = await Promise.all([importCode(), ...groups.map((group) => language.load(locale, group))])
      arrived = code
      return code
    },
    loaded: (language, locale) =>
      groups.every((group) => language.has(locale, group)) ? arrived : undefined,
  }
}
