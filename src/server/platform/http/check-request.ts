import type { FastifyRequest } from 'fastify'
import { type Failure, validate } from 'superstruct'
import type { Endpoint, RequestOf, RequestPart } from '../../../contract/endpoint.ts'
import type { Localized } from '../text/localized.ts'
import { cannotContain, fieldSentence, invalidFields } from './api-error.ts'

const PARTS: RequestPart[] = ['params', 'query', 'headers', 'body']
const MAX_FAULTS_NAMED = 10
const MAX_LENGTH_EXAMINED = 300

const KINDS: Record<string, Localized> = {
  string: { en: 'must be text', id: 'harus berupa teks' },
  integer: { en: 'must be a whole number', id: 'harus berupa bilangan bulat' },
  number: { en: 'must be a number', id: 'harus berupa angka' },
  boolean: { en: 'must be true or false', id: 'harus true atau false' },
  array: { en: 'must be a list', id: 'harus berupa daftar' },
  type: { en: 'must be an object', id: 'harus berupa objek' },
}

/** The parts that the endpoint declares, coerced to their types. */
export function checkRequest<Call extends Endpoint>(
  endpoint: Call,
  request: FastifyRequest,
): RequestOf<Call> {
  const checked: Partial<Record<RequestPart, unknown>> = {}
  for (const part of PARTS) {
    const schema = endpoint[part]
    if (!schema) continue
    const [error, value] = validate(request[part], schema, { coerce: true })
    if (error) {
      const faults = error.failures().slice(0, MAX_FAULTS_NAMED)
      throw invalidFields(new Map(faults.map((failure) => describe(failure, part))))
    }
    checked[part] = value
  }
  return checked as RequestOf<Call>
}

function describe(failure: Failure, part: RequestPart): [string, Localized] {
  const path = failure.path.join('.') || part
  return [path, fieldSentence(path, causeOf(failure))]
}

/** Superstruct's own message is English only and repeats the value, which may be a password. */
function causeOf({ value, type, refinement, message }: Failure): Localized {
  if (value === undefined || (value === '' && refinement)) return { en: 'is required', id: 'wajib diisi' }
  const [first = '', second = first] = message.split(' but received')[0]?.match(/(?<=`)[^` ]+(?=`)/g) ?? []
  if (refinement === 'size') {
    if (type === 'string') {
      return {
        en: `must have ${first} to ${second} characters`,
        id: `harus ${first} sampai ${second} karakter`,
      }
    }
    if (type === 'array') {
      return {
        en: `must have ${first} to ${second} entries`,
        id: `harus berisi ${first} sampai ${second} baris`,
      }
    }
    return { en: `must be from ${first} to ${second}`, id: `harus antara ${first} dan ${second}` }
  }
  if (refinement) {
    const stray = refinement === 'pattern' && strayCharacterIn(String(value), message)
    return stray ? cannotContain(stray) : { en: 'is not in the right form', id: 'formatnya tidak sesuai' }
  }
  if (type === 'enums' || type === 'literal') {
    const allowed = /`(.*?)`/.exec(message)?.[1]?.replaceAll('"', '').replaceAll(',', ', ')
    return { en: `must be one of: ${allowed}`, id: `harus salah satu dari: ${allowed}` }
  }
  return KINDS[type] ?? { en: 'is not valid', id: 'tidak valid' }
}

/** The character without which the text would match. Superstruct gives the pattern only in its message. */
function strayCharacterIn(text: string, message: string): string | undefined {
  if (text.length > MAX_LENGTH_EXAMINED) return undefined
  const pattern = new RegExp(/matching `\/(.*?)\/` but received/s.exec(message)?.[1] ?? '')
  return text.match(/[^a-z\d]/giu)?.find((character) => pattern.test(text.replaceAll(character, '')))
}
