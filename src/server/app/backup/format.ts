import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import {
  array,
  type Infer,
  integer,
  is,
  literal,
  min,
  nullable,
  record,
  string,
  type,
  union,
  unknown,
} from 'superstruct'
import { reasonOf, SetupError } from '../../platform/setup-error.ts'

// A backup is gzipped lines of JSON: the header, then entries, then the SHA-256 of all the lines before.

export const FORMAT = { format: 'etalase-backup', version: 1 } as const

/** `migrations` is how many had been applied, which fixes the shape of the tables. */
const Header = type({ format: literal(FORMAT.format), version: integer(), migrations: min(integer(), 1) })
export type Header = Infer<typeof Header>

const Entry = union([
  /** `lastIds` is where its identity columns had counted to. */
  type({ table: string(), columns: array(string()), lastIds: record(string(), nullable(string())) }),
  /** Of the latest table. Each value is PostgreSQL's own text for it, so nothing is rounded or reinterpreted. */
  type({ rows: array() }),
  type({ jobs: array(type({ name: string(), payload: unknown(), at: integer() })) }),
])
export type Entry = Infer<typeof Entry>

const Seal = type({ sha256: string() })

export async function* sealedLines(parts: AsyncIterable<Header | Entry>): AsyncGenerator<string> {
  const hash = createHash('sha256')
  for await (const part of parts) {
    const line = JSON.stringify(part)
    hash.update(line)
    yield `${line}\n`
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`
}

/** Hands over each entry as it is read, so only a return proves that the file was whole. */
export async function readBackup(file: string, take: (entry: Entry) => unknown = () => {}): Promise<Header> {
  const hash = createHash('sha256')
  let header: Header | undefined
  let seal: string | undefined
  for await (const [line, part] of partsOf(file)) {
    if (!header) header = checkHeader(file, part)
    else if (seal) throw damaged(file, 'it goes on after its end')
    else if (is(part, Seal)) seal = part.sha256
    else if (is(part, Entry)) await take(part)
    else throw damaged(file, 'one of its entries is malformed')
    if (!seal) hash.update(line)
  }
  if (!header || !seal) throw damaged(file, 'it is cut short')
  if (seal !== hash.digest('hex')) throw damaged(file, 'its checksum does not match')
  return header
}

async function* partsOf(file: string): AsyncGenerator<[line: string, part: unknown]> {
  // The lines report a failure of either stream.
  const input = pipeline(createReadStream(file), createGunzip(), () => {})
  try {
    for await (const line of linesOf(input.setEncoding('utf8'))) yield [line, JSON.parse(line)]
  } catch (error) {
    if (error instanceof SyntaxError) throw damaged(file, 'one of its entries is malformed')
    if (error instanceof Error && 'syscall' in error)
      throw new SetupError(`Cannot read ${file}: ${reasonOf(error)}.`)
    throw damaged(file, reasonOf(error))
  } finally {
    input.destroy()
  }
}

/** Not `readline`, which reads a thousand lines of pictures ahead, and in newer Nodes also breaks at U+2028. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let begun = ''
  for await (const chunk of chunks) {
    const [first = '', ...others] = chunk.split('\n')
    const lines = [begun + first, ...others]
    begun = lines.pop() ?? ''
    yield* lines
  }
  if (begun) yield begun
}

function checkHeader(file: string, part: unknown): Header {
  if (!is(part, Header)) throw damaged(file, 'it does not start as one')
  if (part.version > FORMAT.version) throw fromNewerVersion(file)
  return part
}

export function damaged(file: string, cause: string): SetupError {
  return new SetupError(`${file} is not a whole etalase backup: ${cause}.`)
}

export function fromNewerVersion(file: string): SetupError {
  return new SetupError(`${file} was made by a newer version of etalase. Upgrade, then restore it.`)
}
