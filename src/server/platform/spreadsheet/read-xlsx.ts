import { posix } from 'node:path'
import { ApiError } from '../http/api-error.ts'
import { readWorksheet, textRuns, type Workbook } from './read-worksheet.ts'
import { damaged, notASpreadsheet, type Pace, type Sheet } from './sheet.ts'
import { unzipXml } from './unzip-xml.ts'
import { type Attributes, walkXml } from './walk-xml.ts'

/** The sheets that a person sees, in their order. */
export async function readXlsx(zip: Buffer, pace: Pace): Promise<Sheet[]> {
  try {
    return await readParts(await unzipXml(zip, pace), pace)
  } catch (error) {
    throw error instanceof ApiError ? error : damaged()
  }
}

async function readParts(parts: Map<string, Buffer>, pace: Pace): Promise<Sheet[]> {
  if (!parts.has('xl/workbook.xml')) throw notASpreadsheet()
  const idle: Pace = () => pace(0)
  const paths = new Map<string | undefined, string>()
  const relation = (_: string, { Id, Target = '' }: Attributes): unknown =>
    paths.set(Id, posix.resolve('/xl', Target).slice(1).toLowerCase())
  await walkXml(parts.get('xl/_rels/workbook.xml.rels'), { open: relation }, idle)

  const names = new Map<string, string>()
  const sheet = (tag: string, attributes: Attributes): void => {
    if (tag !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]
    names.set(paths.get(id) ?? '', attributes.name ?? '')
  }
  await walkXml(parts.get('xl/workbook.xml'), { open: sheet }, idle)

  const workbook: Workbook = {
    strings: await sharedStrings(parts.get('xl/sharedstrings.xml'), idle),
    formats: await numberFormats(parts.get('xl/styles.xml'), idle),
    cellCount: 0,
    textLength: 0,
  }
  const sheets: Sheet[] = []
  for (const [path, name] of names) {
    const paceOfSheet: Pace = (share) => pace((sheets.length + share) / names.size)
    sheets.push({ name, rows: await readWorksheet(parts.get(path), workbook, paceOfSheet) })
  }
  return sheets
}

async function sharedStrings(part: Buffer | undefined, pace: Pace): Promise<string[]> {
  const strings: string[] = []
  const runs = textRuns()
  const close = (tag: string, text: string): unknown =>
    tag === 'si' ? strings.push(runs.take()) : runs.close(tag, text)
  await walkXml(part, { open: runs.open, close }, pace)
  return strings
}

/** By style. Only two kinds change what a number says: dates, and codes with leading zeros. */
async function numberFormats(part: Buffer | undefined, pace: Pace): Promise<Workbook['formats']> {
  const custom = new Map<string | undefined, string>()
  const formats: Workbook['formats'] = []
  let isCellStyle = false
  const open = (tag: string, { numFmtId, formatCode = '' }: Attributes): void => {
    if (tag === 'numFmt')
      custom.set(numFmtId, formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''))
    if (tag === 'cellXfs') isCellStyle = true
    if (tag !== 'xf' || !isCellStyle) return
    const code = custom.get(numFmtId) ?? (/^(1[4-7]|22)$/.test(numFmtId ?? '') ? 'd' : '')
    formats.push({
      isDate: /^[-/.,:;@ dmyhs]*[dy][-/.,:;@ dmyhs]*$/i.test(code),
      digits: /^0{2,}$/.test(code) ? code.length : 0,
    })
  }
  await walkXml(part, { open, close: (tag) => (isCellStyle &&= tag !== 'cellXfs') }, pace)
  return formats
}
