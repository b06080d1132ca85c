import { SPECIALS } from '../../../domain/catalog/catalog.ts'
import { MAX_ID } from '../../../domain/limits.ts'
import { invalidField } from '../../platform/http/api-error.ts'
import type { Condition } from '../../platform/http/search-conditions.ts'
import type { Filter } from './menu.ts'

export function toFilter({ column, exact, text }: Condition<string>): Filter {
  if (column === 'name') return { name: text, exact }
  const special = SPECIALS.find((each) => column === `is_${each}`)
  if (special) {
    if (text === '0' || text === '1') return { special, wanted: text === '1' }
    throw invalidField('search_text', {
      en: `for ${column} must be 0 or 1`,
      id: `untuk ${column} harus 0 atau 1`,
    })
  }
  if (/^\d+$/.test(text) && Number(text) <= MAX_ID) return { groupId: Number(text) }
  throw invalidField('search_text', {
    en: `for ${column} must be a group's id`,
    id: `untuk ${column} harus berupa id kategori`,
  })
}
