import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { FILE_FIELDS, type ImportChoices } from '../../../contract/console/catalog-files.ts'
import { MAX_SHEET_BYTES } from '../../../domain/limits.ts'
import type { Locale } from '../../../domain/locale.ts'
import { dryRun, importCatalog, previewCatalog } from '../../modules/catalog-files/index.ts'
import type { Config } from '../../modules/services.ts'
import { ApiError } from '../../platform/http/api-error.ts'
import { reasonOf, SetupError } from '../../platform/setup-error.ts'
import { tooLarge } from '../../platform/spreadsheet/sheet.ts'
import { currencyOption } from './currency-option.ts'
import { printFindings, printReport, showProgress, THOUSANDS_HINT } from './import-output.ts'

export interface ImportOptions {
  store?: string
  dryRun?: boolean
  json?: boolean
  currency?: string
  column?: string[]
  outlet?: string[]
  sheet?: string
  decimalMark?: '.' | ','
  thousands?: boolean
  replaceOwnPrices?: boolean
  recount?: boolean
  lang: Locale
}

export async function importFile(
  readConfig: () => Config,
  path: string,
  options: ImportOptions,
): Promise<void> {
  // One byte past the limit is enough to refuse it by.
  const bytes = await buffer(createReadStream(path, { end: MAX_SHEET_BYTES })).catch((error: unknown) => {
    throw new SetupError(`Cannot read ${path}: ${reasonOf(error)}.`)
  })
  try {
    await (options.dryRun && !options.store
      ? onlyRead(bytes, options)
      : intoStore(readConfig(), path, bytes, options))
  } catch (error) {
    throw error instanceof ApiError ? new SetupError(error.text[options.lang]) : error
  }
}

async function onlyRead(bytes: Buffer, options: ImportOptions): Promise<void> {
  const { onProgress, clear } = showProgress()
  const currency = currencyOption(options.currency ?? 'IDR')
  const terms = { currency, choices: choicesIn(options), outletNames: [], now: Date.now(), onProgress }
  const { products, findings, asksThousands } = await dryRun(bytes, terms, options.lang).finally(clear)
  if (findings.some(({ severity }) => severity === 'error')) process.exitCode = 1
  printFindings(findings)
  if (asksThousands && options.thousands === undefined) console.error(THOUSANDS_HINT)
  if (options.json)
    return console.log(
      JSON.stringify({ products, problems: findings.filter(({ severity }) => severity !== 'note') }),
    )
  for (const { name, variants } of products) {
    for (const { name: variant, price, stock, sold_out: isSoldOut } of variants) {
      console.log(
        `${name}${variant && ` (${variant})`}  ${currency} ${price}${stock === null ? '' : `, ${stock} in stock`}${isSoldOut ? ', sold out' : ''}`,
      )
    }
  }
}

async function intoStore(config: Config, path: string, bytes: Buffer, options: ImportOptions): Promise<void> {
  if (bytes.length > MAX_SHEET_BYTES) throw tooLarge()
  const choices = choicesIn(options)
  // Loaded only now, so that reading a file does not wait for a database driver.
  const { withStore } = await import('./with-services.ts')
  await withStore(config, options.store, async (services, store) => {
    if (currencyOption(options.currency ?? store.currency) !== store.currency) {
      throw new SetupError(`"${store.urlId}" sells in ${store.currency}, and prices are not converted.`)
    }
    const { onProgress, clear } = showProgress()
    const request = { store, bytes, choices, locale: options.lang, onProgress }
    const work = options.dryRun
      ? previewCatalog(services, request)
      : importCatalog(services, request, { staffName: 'etalase import', fileName: basename(path) })
    const report = await work.finally(clear)
    if (report.counts.errors > 0) process.exitCode = 1
    if (options.json) console.log(JSON.stringify(report))
    else printReport(report)
  })
}

function choicesIn(options: ImportOptions): ImportChoices {
  const columns = options.column?.map((text) => {
    const [, column, name, place] = /^(.+)=(\w+)(?:@(.*))?$/.exec(text) ?? []
    const field = FILE_FIELDS.find((each) => each === name)
    if (column && field) return { column, field, place }
    throw new SetupError(
      `--column "${text}" must be HEADING=FIELD, where the field is one of ${FILE_FIELDS.join(', ')}.`,
    )
  })
  const places = options.outlet?.map((text) => {
    const equals = text.lastIndexOf('=')
    return { place: text.slice(0, Math.max(0, equals)), outlet: text.slice(equals + 1) }
  })
  return {
    columns,
    places,
    sheet: options.sheet,
    decimal_mark: options.decimalMark,
    thousands: options.thousands,
    replace_own_prices: options.replaceOwnPrices,
    recount: options.recount,
  }
}
