import type { Locale } from '../../../domain/locale.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { type ProviderId, PROVIDERS } from '../../providers/registry.ts'

/** For the log, which names the keys that changed and never their values. Null when none did. */
export function keysChange(
  provider: ProviderId,
  before: object | undefined,
  after: object | null,
): Localized | null {
  const { name, fields } = PROVIDERS[provider]
  if (!after) return { en: `Removed the ${name} keys`, id: `Menghapus kunci ${name}` }
  if (!before) return { en: `Saved the ${name} keys`, id: `Menyimpan kunci ${name}` }
  const changed = Object.entries(fields).filter(
    ([field]) => Reflect.get(before, field) !== Reflect.get(after, field),
  )
  if (changed.length === 0) return null
  const labels = (locale: Locale): string => changed.map(([, { label }]) => label[locale]).join(', ')
  return { en: `Changed the ${name} keys: ${labels('en')}`, id: `Mengubah kunci ${name}: ${labels('id')}` }
}
