import {
  type FileField,
  type ImportChoices,
  isOutletField,
} from '../../../../contract/console/catalog-files.ts'
import { groupBy } from '../../../platform/group-by.ts'
import { fold } from '../../../platform/text/search-text.ts'
import { CAUSES } from '../causes.ts'
import type { Findings } from '../findings.ts'
import { type Meaning, meaningOf, wordsIn } from './headings.ts'

export interface Column extends Meaning {
  index: number
  heading: string
  /** The outlet that it is about, as the file names it. */
  place: string
}

const CHOSEN = -1
/** A price with a word after it that nothing explains, such as "Harga Dine In". */
const LAST_RESORT = 9

/** Several columns may feed these. Any other field has one column for each place. */
const SHARED: FileField[] = ['ignore', 'variant', 'published', 'hidden', 'group', 'description']

/** After "price" or "stock", these name another quantity and not an outlet. */
const OTHER_QUANTITY =
  /\b(cost|purchase|buy|buying|supplier|wholesale|modal|beli|kulak|kulakan|pokok|dasar|hpp|grosir|reseller|member|min|minimum|minimal|max|maks|maksimum|maksimal|alert|low|total|measure|unit|satuan|policy|masuk|keluar|international|tax|pajak|value|nilai|code|kode|id|date|type|group|category|terjual|sold)\b/

/** Not read, though it may well hold what a shopper pays. */
const ABOUT_PRICE = /^(diskon|discount|potongan)\b|^(jual|promo)$/

export function recogniseColumns(headings: string[], outletNames: string[]): Column[] {
  const columns = headings.map((heading, index): Column => ({ index, heading, ...readHeading(heading) }))
  const known = new Set(outletNames.map(wordsIn))
  const byPlace = groupBy(columns, (column) => wordsIn(column.place))
  for (const [words, own] of byPlace) {
    if (own[0].place === '' && words === '') continue
    const isOutlet =
      known.has(words) ||
      own.some(({ heading }) => /\]$|^current quantity/i.test(heading)) ||
      new Set(own.map(({ field }) => field)).size > 1
    const { place } = own[0]
    for (const column of own) {
      const isFallback = column.field === 'price' || column.field === 'stock'
      Object.assign(
        column,
        isOutlet ? { place } : { place: '', rank: LAST_RESORT, field: isFallback ? column.field : 'ignore' },
      )
    }
  }
  return columns
}

function readHeading(heading: string): Meaning & { place: string } {
  const [, stem = '', bracketed = ''] = /^([^[]*)\[(.+)\]$/.exec(heading) ?? []
  const ofStem = stem ? meaningOf(stem) : undefined
  const isUnit = /^(rp|idr|usd|pcs)$/i.test(bracketed)
  if (ofStem && isOutletField(ofStem.field) && !isUnit) return { ...ofStem, place: bracketed.trim() }
  const whole = meaningOf(heading)
  if (whole) return { ...whole, place: '' }

  const words = heading.split(' ')
  for (let length = Math.min(4, words.length - 1); length > 0; length -= 1) {
    const meaning = meaningOf(words.slice(0, length).join(' '))
    const place = words
      .slice(length)
      .join(' ')
      .replace(/^[-–:@( ]+|\)$/g, '')
    if (!meaning || !isOutletField(meaning.field)) continue
    const isSquare = /^(enabled|current quantity)/i.test(heading)
    if (
      isSquare ||
      (meaning.rank <= Number(meaning.field === 'price') && !OTHER_QUANTITY.test(wordsIn(place)))
    )
      return { ...meaning, place }
  }
  return { field: 'ignore', rank: 0, place: '' }
}

export function correctColumns(columns: Column[], choices: ImportChoices, findings: Findings): void {
  const named = groupBy(columns, ({ heading }) => fold(heading))
  for (const { column: name, field, place } of choices.columns ?? []) {
    const column = /^#\d+$/.test(name) ? columns[Number(name.slice(1)) - 1] : named.get(fold(name))?.[0]
    if (!column) findings.add(CAUSES.noSuchColumn(name))
    else
      Object.assign(column, {
        field,
        rank: CHOSEN,
        place: isOutletField(field) ? (place ?? column.place) : '',
      })
  }
}

/** Leaves each field with its most telling columns, and ignores the rest. */
export function settleRivals(columns: Column[], findings: Findings): void {
  const has = (field: FileField): boolean =>
    columns.some((each) => each.field === field && each.rank < LAST_RESORT)
  const [hasPrice, hasStock] = [has('price'), has('stock')]
  const hasSellingPrice = columns.some(({ field, rank }) => field === 'price' && rank === 0)
  const leftOut = columns.filter(({ field, rank, heading }) =>
    rank === LAST_RESORT
      ? field === 'price' && hasPrice
      : rank !== CHOSEN && ABOUT_PRICE.test(wordsIn(heading)) && field === 'ignore',
  )
  if (leftOut.length > 0) findings.add(CAUSES.pricesLeftOut(leftOut.map(({ heading }) => heading)))
  for (const column of columns) {
    const { field, rank, heading } = column
    if (rank === CHOSEN) continue
    if (field === 'sale_price' && !hasPrice) column.field = 'price'
    if (field === 'price' && hasSellingPrice && /normal|regul/i.test(heading)) column.field = 'market_price'
    if (rank === LAST_RESORT && (field === 'price' ? hasPrice : hasStock)) column.field = 'ignore'
    if (rank === LAST_RESORT && column.field !== 'ignore') findings.add(CAUSES.guessedColumn(heading))
    if (field === 'row_id' && !has('parent')) column.field = 'ignore'
  }
  for (const rivals of groupBy(columns, ({ field, place }) => `${field} ${fold(place)}`).values()) {
    const { field } = rivals[0]
    const best = Math.min(...rivals.map(({ rank }) => rank))
    const isShared = SHARED.includes(field)
    // Groups and descriptions fall back on their lesser columns, and a chosen option joins the others.
    if (isShared && field !== 'variant') continue
    const worst = isShared ? Math.min(...rivals.map(({ rank }) => (rank === CHOSEN ? Infinity : rank))) : best
    for (const column of rivals) if (column.rank > worst) column.field = 'ignore'
    const tied = rivals.filter(({ rank }) => rank === best)
    if (!isShared && tied.length > 1) findings.add(CAUSES.rivalColumns(tied.map(({ heading }) => heading)))
  }
}
