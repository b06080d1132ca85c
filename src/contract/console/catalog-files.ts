import {
  array,
  boolean,
  coerce,
  enums,
  type Infer,
  instance,
  integer,
  nullable,
  number,
  optional,
  size,
  string,
  type,
  union,
} from 'superstruct'
import { MAX_SHEET_COLUMNS } from '../../domain/limits.ts'
import type { Endpoint } from '../endpoint.ts'
import { ErrorEnvelope } from '../errors.ts'
import { one, text } from '../fields.ts'
import { parseJson } from '../parse-json.ts'
import { asWorkbook } from './workbook.ts'

/** What a file may give for each outlet. */
const OUTLET_FIELDS = [
  'price',
  'sale_price',
  'market_price',
  'stock',
  'offered',
  'sold_out',
  'in_stock',
] as const

/** What a column can mean. */
export const FILE_FIELDS = [
  'ignore',
  'name',
  'variant',
  ...OUTLET_FIELDS,
  'variant_price',
  'variant_stock',
  'tracked',
  'group',
  'subgroup',
  'brand',
  'description',
  'sku',
  'weight',
  'published',
  'hidden',
  'specials',
  'featured',
  'preorder',
  'min_order',
  'max_order',
  'taxable',
  'service_charged',
  'default_variant',
  'sale_starts',
  'sale_ends',
  'outlet',
  'handle',
  'row_kind',
  'row_id',
  'parent',
  'product_id',
  'variant_id',
  'stamp',
] as const
export type FileField = (typeof FILE_FIELDS)[number]

export const isOutletField = (field: FileField): boolean => OUTLET_FIELDS.some((each) => each === field)

export const EVERY_OUTLET = '*'
export const NO_OUTLET = '-'
/** In a report, the outlet of a place whose stock could be that of any. The merchant must choose. */
export const UNDECIDED = ''

/** A place is an outlet as the file names it, and is empty for values that name none. */
const PlaceChoice = type({ place: text(0, 200), outlet: text(1, 64) })

/** The merchant's corrections. A column is named by its heading, or by its number as in `#3`. */
const ImportChoices = type({
  sheet: optional(text(1, 200)),
  decimal_mark: optional(enums(['.', ','])),
  /** Whether a price in rupiah like `18` means 18,000. */
  thousands: optional(boolean()),
  /** Lets a price that names no outlet overwrite those that outlets have of their own. */
  replace_own_prices: optional(boolean()),
  /** Sets the counts that a list gave last time too, although the stock has moved since. */
  recount: optional(boolean()),
  columns: optional(
    size(
      array(type({ column: text(1, 200), field: enums(FILE_FIELDS), place: optional(text(0, 200)) })),
      0,
      MAX_SHEET_COLUMNS,
    ),
  ),
  places: optional(size(array(PlaceChoice), 0, 500)),
})
export type ImportChoices = Infer<typeof ImportChoices>

/** An error stops the import. A warning means that something will not be on sale as the file has it. */
export const SEVERITIES = ['error', 'warning', 'note'] as const
export type Severity = (typeof SEVERITIES)[number]

const WireFinding = type({
  severity: enums(SEVERITIES),
  row: nullable(integer()),
  column: nullable(string()),
  message: string(),
})
export type WireFinding = Infer<typeof WireFinding>

const shownValue = nullable(union([string(), number(), boolean()]))

const WireChange = type({
  field: enums(FILE_FIELDS),
  variant: string(),
  outlet: string(),
  before: shownValue,
  after: shownValue,
})
export type WireChange = Infer<typeof WireChange>

/** The lists of findings, products and changes hold only the first few; the counts are whole. */
const ImportReport = type({
  applied: boolean(),
  /** By which it can be undone. Null unless it changed something. */
  import_id: nullable(integer()),
  version: string(),
  sheet: string(),
  sheets: array(string()),
  asks_decimal_mark: boolean(),
  asks_thousands: boolean(),
  keeps_own_prices: boolean(),
  keeps_stock: boolean(),
  columns: array(type({ heading: string(), sample: string(), field: enums(FILE_FIELDS), place: string() })),
  places: array(type({ place: string(), outlet: string() })),
  counts: type({ new: integer(), changed: integer(), unchanged: integer(), errors: integer() }),
  findings: array(WireFinding),
  products: array(
    type({
      name: string(),
      group: string(),
      is_new: boolean(),
      published: boolean(),
      variant_count: integer(),
      prices: array(number()),
      stock: nullable(integer()),
      changes: array(WireChange),
      change_count: integer(),
    }),
  ),
})
export type ImportReport = Infer<typeof ImportReport>

const IMPORT_STAGES = ['reading', 'checking', 'comparing', 'saving', 'listing'] as const
export type ImportStage = (typeof IMPORT_STAGES)[number]

/** What a caller that accepts `text/event-stream` is sent: progress, and then the reply or an error. */
export const ImportEvent = union([
  type({ stage: enums(IMPORT_STAGES), share: number() }),
  one(ImportReport),
  ErrorEnvelope,
])

function parsed(json: string): unknown {
  try {
    return parseJson(json)
  } catch {
    return json
  }
}

const form = { file: instance(Blob), choices: optional(coerce(ImportChoices, string(), parsed)) }

/** A multipart form, with `choices` as JSON. It changes nothing. */
export const previewImport = {
  method: 'POST',
  path: '/catalog-file/preview',
  access: 'owner',
  body: type(form),
  reply: one(ImportReport),
} satisfies Endpoint

/** Applies a file that has no errors. Given its preview's `version`, it refuses to do anything other than was shown. */
export const applyImport = {
  method: 'POST',
  path: '/catalog-file',
  access: 'owner',
  body: type({ ...form, version: optional(text(1, 64)), file_name: optional(text(0, 255)) }),
  reply: one(ImportReport),
} satisfies Endpoint

export const exportCatalog = {
  method: 'GET',
  path: '/catalog-file',
  access: 'owner',
  reply: one(type({ file_name: string(), csv: string() })),
} satisfies Endpoint

/** The same as a workbook, in which a spreadsheet program leaves codes as they are. */
export const exportCatalogWorkbook = {
  method: 'GET',
  path: '/catalog-file/workbook',
  access: 'owner',
  ...asWorkbook,
} satisfies Endpoint
