import { and, eq, inArray } from 'drizzle-orm'
import { ApiError, invalidField, invalidFields } from '../../../platform/http/api-error.ts'
import { images } from '../../../platform/images/tables.ts'
import type { Localized } from '../../../platform/text/localized.ts'
import { fold } from '../../../platform/text/search-text.ts'
import type { addonGroups, brands, productGroups, products } from '../tables.ts'
import type { Edit } from './edit.ts'

const MAX_NAMED = 5

export const NOUNS = {
  product: { en: 'product', id: 'produk' },
  variant: { en: 'variant', id: 'varian' },
  combo: { en: 'combo', id: 'paket' },
  group: { en: 'group', id: 'kategori' },
  brand: { en: 'brand', id: 'merek' },
  addon: { en: 'add-on', id: 'tambahan' },
  addonGroup: { en: 'add-on group', id: 'grup tambahan' },
} satisfies Record<string, Localized>
export type Noun = keyof typeof NOUNS

/** A refusal of one field, in a sentence that a merchant can read as it is. */
export function refuse(path: string, sentence: Localized): ApiError {
  return invalidFields(new Map([[path, sentence]]))
}

export function missing(noun: Noun): Localized {
  return {
    en: `That ${NOUNS[noun].en} is not in this shop. It may have been deleted.`,
    id: `Tidak ada ${NOUNS[noun].id} itu di toko ini. Mungkin sudah dihapus.`,
  }
}

export function found<Thing>(noun: Noun, thing: Thing | undefined): Thing {
  if (thing === undefined) throw new ApiError('NOT_FOUND', missing(noun))
  return thing
}

export async function requireOwned(
  { tx, store }: Edit,
  path: string,
  noun: Noun,
  table: typeof productGroups | typeof brands | typeof addonGroups | typeof products,
  ids: (number | null)[],
): Promise<void> {
  const wanted = ids.filter((id) => id !== null)
  if (wanted.length === 0) return
  requireOnce(path, wanted)
  const owned = await tx.$count(table, and(eq(table.storeId, store.id), inArray(table.id, wanted)))
  if (owned !== wanted.length) throw refuse(path, missing(noun))
}

export function requireOnce(path: string, ids: number[]): void {
  if (new Set(ids).size < ids.length)
    throw invalidField(path, { en: 'names one thing twice', id: 'memuat hal yang sama dua kali' })
}

/** Variants or add-ons as sent: those with an id must be among the stored ones, and no two may share a name. */
export function requireMembers(
  path: string,
  noun: Noun,
  sent: { id?: number; name: string }[],
  stored: { id: number }[],
): void {
  const ids = sent.flatMap(({ id }) => id ?? [])
  requireOnce(path, ids)
  if (!ids.every((id) => stored.some((each) => each.id === id))) throw refuse(path, missing(noun))
  const names = sent.map(({ name }) => fold(name))
  const repeated = sent.find((_, index) => names.indexOf(names[index] ?? '') < index)
  if (repeated) throw nameTaken(noun, repeated.name)
}

export function requireFreeName(noun: Noun, name: string, others: { name: string }[]): void {
  if (others.some((other) => fold(other.name) === fold(name))) throw nameTaken(noun, name)
}

function nameTaken(noun: Noun, name: string): ApiError {
  return new ApiError('NAME_TAKEN', {
    en: `Another ${NOUNS[noun].en} here is already named "${name}".`,
    id: `Sudah ada ${NOUNS[noun].id} lain bernama "${name}" di sini.`,
  })
}

export async function requirePhotos({ tx }: Edit, hashes: string[]): Promise<void> {
  if (hashes.length === 0) return
  const stored = await tx
    .selectDistinct({ hash: images.hash })
    .from(images)
    .where(inArray(images.hash, hashes))
  if (stored.length === new Set(hashes).size) return
  throw refuse('photos', {
    en: 'One of the photos was never uploaded. Remove it and add it again.',
    id: 'Salah satu foto belum terunggah. Hapus, lalu tambahkan lagi.',
  })
}

export function firstFew(names: string[]): string {
  return names.slice(0, MAX_NAMED).join(', ') + (names.length > MAX_NAMED ? ', …' : '')
}
