import multipart from '@fastify/multipart'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { ApiError } from './api-error.ts'
import type { Localized } from '../localized.ts'
import { codeOf } from '../setup-error.ts'

const MAX_FIELDS = 8
/** Room for the boundaries and headers around a file of the greatest size. */
const FRAMING_BYTES = 32 * 1024

export interface FormLimits {
  fileBytes: number
  fieldBytes: number
  tooLarge: () => ApiError
}

const BAD_FORM: Localized = {
  en: 'The body must be a complete multipart form with at most one file.',
  id: 'Isi permintaan harus berupa formulir multipart yang utuh, dengan paling banyak satu berkas.',
}

export async function acceptFileForms(scope: FastifyInstance, limits: FormLimits): Promise<void> {
  await scope.register(multipart, {
    limits: { files: 1, fileSize: limits.fileBytes, fields: MAX_FIELDS, fieldSize: limits.fieldBytes },
  })
}

/** A form as an object with a Blob for its file. JSON passes through. */
export async function readFileForm(request: FastifyRequest, limits: FormLimits): Promise<unknown> {
  if (!request.isMultipart()) return request.body
  const maxBytes = limits.fileBytes + MAX_FIELDS * limits.fieldBytes + FRAMING_BYTES
  if (Number(request.headers['content-length']) > maxBytes) throw limits.tooLarge()
  try {
    return await Promise.race([readParts(request), refuseBeyond(maxBytes, request, limits)])
  } catch (error) {
    // The parser has stopped reading, and the rest of the body would block the connection's next request.
    request.raw.unpipe().resume()
    if (error instanceof ApiError) throw error
    if (codeOf(error) === 'FST_REQ_FILE_TOO_LARGE') throw limits.tooLarge()
    throw new ApiError('INVALID_REQUEST', BAD_FORM)
  }
}

async function readParts(request: FastifyRequest): Promise<object> {
  const form = new Map<string, unknown>()
  for await (const part of request.parts()) {
    form.set(
      part.fieldname,
      part.type === 'file' ? new Blob([new Uint8Array(await part.toBuffer())]) : part.value,
    )
  }
  return Object.fromEntries(form)
}

/** A body need not state its length, and the parser reports a part that is too large only once it has ended. */
function refuseBeyond(maxBytes: number, { raw }: FastifyRequest, limits: FormLimits): Promise<never> {
  return new Promise((_resolve, reject) => {
    let bytes = 0
    raw.on('data', function count(chunk: Buffer) {
      bytes += chunk.length
      if (bytes <= maxBytes) return
      raw.off('data', count)
      reject(limits.tooLarge())
    })
  })
}
