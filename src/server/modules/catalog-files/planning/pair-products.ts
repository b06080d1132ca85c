import { groupBy } from '../../../platform/group-by.ts'
import { hasLostDigits } from '../../../platform/spreadsheet/retyped.ts'
import { fold, wordsOf } from '../../../platform/text/search-text.ts'
import { pathKey } from '../../catalog/index.ts'
import { CAUSES } from '../causes.ts'
import type { DraftProduct } from '../draft.ts'
import type { Findings } from '../findings.ts'
import { pathText } from '../group-path.ts'
import type { StoredProduct } from '../stored-catalog.ts'
import { pairUp } from './pair-up.ts'

type Either = DraftProduct | StoredProduct
type Pairs = Map<DraftProduct, StoredProduct>

const STEM_LENGTH = 4

const codesOf = ({ variants }: Either): string[] => [
  ...new Set(variants.flatMap(({ sku }) => (sku && !hasLostDigits(sku) ? sku : []))),
]
const pathOf = (product: Either): string[] =>
  ('details' in product ? product.details : product).groupPath ?? []
const nameOf = ({ name }: Either): string => fold(name)

/** A barcode or a spelled code names one thing. `7`, `B` or `BRG-007` may be no more than a row's place in its sheet. */
export const namesOneThing = (code: string): boolean => /\d{12}|.{3}\D$/.test(code)

/** Finds each row's product in the store. In doubt it is a new one, as that overwrites nothing. */
export function pairProducts(drafts: DraftProduct[], stored: StoredProduct[], findings: Findings): Pairs {
  if (stored.length === 0) return new Map()
  const placeOf = (product: Either): string => `${nameOf(product)}\n${pathKey(pathOf(product))}`
  const pairs = pairUp<DraftProduct, StoredProduct, Either>(drafts, stored, [
    ({ reference }) => [reference],
    (product) => codesOf(product).map((code) => `${placeOf(product)}\n${code}`),
    (product) => [placeOf(product)],
  ])
  if (pairs.size === drafts.length) return pairs
  pairByCode(drafts, stored, pairs, findings)
  pairByName(drafts, stored, pairs, findings)
  return pairs
}

/** For a product that the file renames or moves. */
function pairByCode(drafts: DraftProduct[], stored: StoredProduct[], pairs: Pairs, findings: Findings): void {
  const [inFile, inStore] = [byCode(drafts), byCode(stored)]
  const taken = new Set(pairs.values())
  const sharedCodes = (draft: DraftProduct): string[] =>
    codesOf(draft).filter((code) => inFile.get(code)?.length === 1 && inStore.has(code))
  const coded = drafts.filter((draft) => sharedCodes(draft).length > 0)
  const agreeing = coded.filter((draft) =>
    sharedCodes(draft).some((code) => inStore.get(code)?.some((each) => each === pairs.get(draft))),
  )
  // Running numbers mean something only in the sheet that they came from.
  const isSameSheet = agreeing.length > coded.length / 2

  function isMeant(draft: DraftProduct, product: StoredProduct, code: string): boolean {
    const isSameName = nameOf(draft) === nameOf(product)
    if (namesOneThing(code)) return isSameName || inStore.get(code)?.length === 1
    if (fitsGroup(draft, product)) return isSameName || (isSameSheet && areAlike(draft, product))
    return isSameName && isSameSheet
  }

  for (const draft of coded.filter((each) => !pairs.has(each))) {
    const holders = sharedCodes(draft).flatMap((code) =>
      (inStore.get(code) ?? [])
        .filter((product) => !taken.has(product))
        .map((product) => ({ product, code })),
    )
    const meant = holders.find(({ product, code }) => isMeant(draft, product, code))
    const similar = holders.find(
      ({ product }) => nameOf(product) !== nameOf(draft) && (isSameSheet || areAlike(draft, product)),
    )
    if (meant) {
      pairs.set(draft, meant.product)
      taken.add(meant.product)
    } else if (similar) findings.add(CAUSES.sameCode(similar.code, similar.product.name), draft.row)
  }
}

/** For a file that gives no category, or less or more of one than the store has. */
function pairByName(drafts: DraftProduct[], stored: StoredProduct[], pairs: Pairs, findings: Findings): void {
  const taken = new Set(pairs.values())
  const untaken = stored.filter((product) => !taken.has(product))
  const unpaired = drafts.filter((draft) => !pairs.has(draft))
  const namesakes = groupBy(untaken, nameOf)
  for (const [name, rows] of groupBy(unpaired, nameOf)) {
    const [draft, twin] = rows
    const candidates = namesakes.get(name)
    if (!name || !candidates) continue
    const [only, rival] = twin ? [] : candidates.filter((product) => fitsGroup(draft, product))
    if (rival) findings.add(CAUSES.whichProduct(draft.name), draft.row)
    else if (only) pairs.set(draft, only)
    else
      for (const { row } of rows)
        findings.add(CAUSES.sameName(draft.name, pathText(candidates[0].groupPath)), row)
  }
}

function byCode<Product extends Either>(products: Product[]): Map<string, Product[]> {
  const holders = new Map<string, Product[]>()
  for (const product of products)
    for (const code of codesOf(product)) if (!holders.get(code)?.push(product)) holders.set(code, [product])
  return holders
}

/** One of them has no category, or one's is the top or the bottom of the other's, as `Coffee` is of `Drinks > Coffee`. */
function fitsGroup(draft: DraftProduct, product: StoredProduct): boolean {
  const [short = [], long = []] = [draft, product].map(pathOf).toSorted((a, b) => a.length - b.length)
  const parts = [long.slice(0, short.length), long.slice(long.length - short.length)]
  return parts.some((part) => pathKey(part) === pathKey(short))
}

/** One name is the other with words added, or with their endings corrected. */
function areAlike(draft: DraftProduct, product: StoredProduct): boolean {
  const [short = [], long = []] = [draft, product]
    .map(({ name }) => wordsOf(name).map((word) => word.slice(0, STEM_LENGTH)))
    .toSorted((a, b) => a.length - b.length)
  return short.length > 0 && short.every((stem) => long.includes(stem))
}
