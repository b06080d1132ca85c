import { SaxesParser } from 'saxes'
import { damaged, type Pace } from './sheet.ts'

const CHUNK_LENGTH = 128 * 1024
const MAX_DEPTH = 50

export type Attributes = Record<string, string | undefined>

/** Names come without their namespace prefix. */
export interface XmlVisitor {
  open?: (name: string, attributes: Attributes) => void
  /** `text` is that of an element with no children. */
  close?: (name: string, text: string) => void
}

export async function walkXml(part: Buffer | undefined, visitor: XmlVisitor, pace: Pace): Promise<void> {
  if (!part) return
  const parser = new SaxesParser()
  const local = (name: string): string => name.slice(name.indexOf(':') + 1)
  let text = ''
  let depth = 0
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw damaged()
    text = ''
    visitor.open?.(local(name), attributes)
  })
  parser.on('text', (more) => (text += more))
  parser.on('cdata', (more) => (text += more))
  parser.on('closetag', ({ name }) => {
    depth -= 1
    visitor.close?.(local(name), text)
  })
  const xml = part.toString()
  for (let start = 0; start < xml.length; start += CHUNK_LENGTH) {
    parser.write(xml.slice(start, start + CHUNK_LENGTH))
    await pace(start / xml.length)
  }
  parser.close()
}
