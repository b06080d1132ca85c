import type { ImportChoices, ImportReport } from '../../../contract/console/catalog-files.ts'
import type { Locale } from '../../../domain/locale.ts'
import { sumBy } from '../../../domain/sum.ts'
import type { Db } from '../../platform/db/database.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { lockCatalog } from '../catalog/index.ts'
import { recordActivity } from '../identity/index.ts'
import { lastCountId } from '../inventory/index.ts'
import type { Services } from '../services.ts'
import { type OutletName, outletNames } from '../stores/index.ts'
import { CAUSES } from './causes.ts'
import type { DraftVariant } from './draft.ts'
import { rememberListed } from './listed-counts.ts'
import { placeAtOutlets } from './planning/places.ts'
import type { PlannedProduct } from './planning/plan.ts'
import { planProducts } from './planning/plan-products.ts'
import { dropRepeatedCounts, dropStaleCounts } from './planning/stale-counts.ts'
import { type OnProgress, paceOf } from './progress.ts'
import type { CatalogFile } from './reading/read-catalog.ts'
import { readApart } from './reading/read-apart.ts'
import { isTouched, listedProducts, versionOf } from './report.ts'
import { savePlan } from './save-plan.ts'
import { stampIn } from './stamp.ts'
import { type CatalogOwner, storedCatalog, storeMark } from './stored-catalog.ts'

/** A row is planned once for each outlet, so a small file could otherwise stand for millions of prices. */
const MAX_OFFERS = 500_000

const hasCounts = ({ variants }: PlannedProduct): boolean =>
  variants.some(({ isNew, counts }) => !isNew && counts.length > 0)

interface ImportRequest {
  store: CatalogOwner
  bytes: Buffer
  choices: ImportChoices
  locale: Locale
  onProgress: OnProgress
}

interface Applying {
  staffName: string
  fileName: string
  /** Of the preview that was agreed to. */
  version?: string
}

export async function previewCatalog(services: Services, request: ImportRequest): Promise<ImportReport> {
  return (await compare(services.db, await read(services, request), request)).report
}

/** All or nothing: a file with an error is reported, with `applied` false. */
export async function importCatalog(
  services: Services,
  request: ImportRequest,
  { staffName, fileName, version }: Applying,
): Promise<ImportReport> {
  const { store, onProgress } = request
  const file = await read(services, request)
  return services.db.transact(async (tx) => {
    await lockCatalog(tx, store.id)
    const { plan, outlets, report } = await compare(tx, file, request)
    const { errors, new: added, changed } = report.counts
    if (errors > 0) return report
    if (added + changed === 0) {
      await rememberListed(tx, plan, outlets, null)
      return { ...report, applied: true }
    }
    if (version !== undefined && version !== report.version) {
      throw new ApiError('EDIT_CONFLICT', {
        en: 'The catalogue has changed since the preview. Check the new preview, then import again.',
        id: 'Katalog berubah sejak pratinjau dibuat. Periksa pratinjau terbaru, lalu impor lagi.',
      })
    }
    const now = services.clock()
    const importId = await savePlan(
      tx,
      { storeId: store.id, staffName, fileName, added, changed, at: new Date(now) },
      plan.filter((product) => isTouched(product) || product.isEdited),
      onProgress,
    )
    await rememberListed(tx, plan, outlets, importId)
    const action = {
      en: `Imported products from a file: ${added} new, ${changed} changed`,
      id: `Mengimpor produk dari berkas: ${added} baru, ${changed} berubah`,
    }
    await recordActivity(tx, { name: staffName, store }, action, now)
    return { ...report, applied: true, import_id: importId }
  })
}

async function read(
  { db, clock }: Services,
  { store, bytes, choices, onProgress }: ImportRequest,
): Promise<CatalogFile> {
  const names = (await outletNames(db, store.id)).flatMap(({ name, urlId }) => [name, urlId])
  return readApart(bytes, {
    currency: store.currency,
    choices,
    outletNames: names,
    now: clock(),
    onProgress,
  })
}

async function compare(
  db: Db,
  file: CatalogFile,
  { store, choices, locale, onProgress }: ImportRequest,
): Promise<{ plan: PlannedProduct[]; outlets: OutletName[]; report: ImportReport }> {
  const { findings, isOwn, hasPrices } = file
  const pace = paceOf('comparing', onProgress)
  await pace(0)
  const outlets = await outletNames(db, store.id)
  if (outlets.length === 0) findings.add(CAUSES.noOutlets)
  const { places, ...placing } = placeAtOutlets(file, outlets, choices)
  if (sumBy(file.products, ({ variants }) => variants.length) * outlets.length > MAX_OFFERS)
    findings.add(CAUSES.tooManyOffers(Math.floor(MAX_OFFERS / outlets.length)))
  const mark = `-${storeMark(store)}`
  const isOurs = (reference = ''): boolean => reference.endsWith(mark)
  const isUnstamped = (variant: DraftVariant): boolean => isOurs(variant.reference) && !stampIn(variant)
  if (file.products.some(({ variants }) => variants.some(isUnstamped))) findings.add(CAUSES.unstamped)
  const terms = { ...placing, currency: store.currency, isOwn, isOurs, hasPrices, findings }
  const attempt =
    findings.counts.error > 0
      ? []
      : await planProducts(file.products, await storedCatalog(db, store), terms, pace)
  if (!hasPrices && attempt.some(({ variants }) => variants.some(({ isNew }) => isNew)))
    findings.add(CAUSES.noPriceColumn)

  const plan = findings.counts.error > 0 ? [] : attempt
  await dropStaleCounts(db, plan, terms)
  const keepsStock = !choices.recount && (await dropRepeatedCounts(db, plan, terms))
  const added = plan.filter(({ isNew }) => isNew).length
  const touched = plan.filter(isTouched).length
  const report = {
    applied: false,
    import_id: null,
    version: versionOf(plan, plan.some(hasCounts) ? await lastCountId(db, store.id) : 0),
    sheet: file.sheet,
    sheets: file.sheets,
    asks_decimal_mark: file.hadDoubt,
    asks_thousands: file.mayLackThousands,
    keeps_own_prices: plan.some(({ variants }) => variants.some(({ keepsOwnPrice }) => keepsOwnPrice)),
    keeps_stock: keepsStock,
    columns: file.columns.map(({ heading, sample, field, place }) => ({ heading, sample, field, place })),
    places,
    counts: {
      new: added,
      changed: touched - added,
      unchanged: plan.length - touched,
      errors: findings.counts.error,
    },
    findings: findings.toWire(locale),
    products: listedProducts(plan, store.currency),
  }
  return { plan, outlets, report }
}
