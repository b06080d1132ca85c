import { FILE_FIELDS, type ImportChoices } from '../../../contract/console/catalog-files.ts'
import type { Locale } from '../../../domain/locale.ts'
import { SetupError } from '../../platform/setup-error.ts'

export interface ImportOptions {
  store?: string
  dryRun?: boolean
  json?: boolean
  currency?: string
  column?: string[]
  outlet?: string[]
  sheet?: string
  decimalMark?: '.' | ','
  lang: Locale
}

export function choicesIn(options: ImportOptions): ImportChoices {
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
  return { columns, places, sheet: options.sheet, decimal_mark: options.decimalMark }
}
