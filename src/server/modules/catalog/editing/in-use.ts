import { eq, inArray } from 'drizzle-orm'
import { ApiError } from '../../../platform/http/api-error.ts'
import { comboChoices, combos } from '../tables.ts'
import type { Edit } from './edit.ts'

const MAX_NAMED = 5

export async function requireInNoCombo({ tx }: Edit, name: string, variantIds: number[]): Promise<void> {
  const users = await tx
    .selectDistinct({ name: combos.name })
    .from(comboChoices)
    .innerJoin(combos, eq(combos.id, comboChoices.comboId))
    .where(inArray(comboChoices.variantId, variantIds))
    .orderBy(combos.name)
  if (users.length === 0) return
  const names = firstFew(users.map((combo) => combo.name))
  throw new ApiError('IN_USE', {
    en: `${name} cannot be deleted while it is part of a combo: ${names}. Take it out of the combo first.`,
    id: `${name} belum bisa dihapus karena menjadi isi paket: ${names}. Keluarkan dulu dari paketnya.`,
  })
}

export function firstFew(names: string[]): string {
  return names.slice(0, MAX_NAMED).join(', ') + (names.length > MAX_NAMED ? ', …' : '')
}
