import type { Locale } from '../../../domain/locale.ts'

export type Localized = Record<Locale, string>
