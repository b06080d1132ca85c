import { type ImportReport, UNDECIDED, type WireFinding } from '../../../contract/console/catalog-files.ts'
import type { OnProgress } from '../../modules/catalog-files/index.ts'

const QUIET_MS = 1000
const LINE_EVERY_MS = 2000

/** On standard error, and only once the work has taken a moment. A terminal gets one line, rewritten. */
export function showProgress(): { onProgress: OnProgress; clear: () => void } {
  const { stderr } = process
  let due = performance.now() + QUIET_MS
  const clear = (): void => {
    if (stderr.isTTY) stderr.write('\r\x1b[K')
  }
  const onProgress: OnProgress = (stage, share) => {
    if (performance.now() < due) return
    clear()
    stderr.write(`${stage}… ${Math.round(share * 100)}%${stderr.isTTY ? '' : '\n'}`)
    if (!stderr.isTTY) due = performance.now() + LINE_EVERY_MS
  }
  return { onProgress, clear }
}

export function printFindings(findings: WireFinding[]): void {
  for (const { severity, message } of findings) console.error(`${severity}: ${message}`)
}

export const THOUSANDS_HINT =
  'Add --thousands if such prices are in thousands, or --no-thousands if they are not.'

export function printReport(report: ImportReport): void {
  const { applied, columns, counts, findings, products } = report
  const used = columns.filter(({ field }) => field !== 'ignore')
  console.log(
    `Columns: ${used.map(({ heading, field, place }) => `${heading}=${field}${place && `@${place}`}`).join(', ')}`,
  )
  printFindings(findings)
  if (report.asks_thousands && counts.errors > 0) console.error(THOUSANDS_HINT)
  if (report.keeps_own_prices)
    console.error("Add --replace-own-prices to give those outlets the file's price too.")
  if (report.keeps_stock) console.error('Add --recount if the file is a new count.')
  for (const { place } of report.places.filter(({ outlet }) => outlet === UNDECIDED)) {
    const named = place && `${place}=`
    console.error(`Add --outlet "${named}ID" for one outlet, or --outlet "${named}*" if each has that many.`)
  }
  if (counts.errors > 0)
    return console.log(
      'Nothing was imported. Fix the file, or explain it with --column, --outlet or --decimal-mark.',
    )
  for (const { name, is_new: isNew, prices, changes } of applied ? [] : products) {
    console.log(isNew ? `+ ${name}  ${prices.join(' to ')}` : `~ ${name}`)
    for (const { field, variant, outlet, before, after } of changes) {
      console.log(
        `    ${[field, variant, outlet].filter(Boolean).join(', ')}: ${JSON.stringify(before)} → ${JSON.stringify(after)}`,
      )
    }
  }
  const summary = `${counts.new} new, ${counts.changed} changed, ${counts.unchanged} unchanged`
  console.log(applied ? `Imported: ${summary}.` : `Dry run: ${summary}. Nothing was saved.`)
  if (report.import_id) console.log(`To take it back: etalase undo-import ${report.import_id}`)
}
