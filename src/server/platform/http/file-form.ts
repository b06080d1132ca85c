import { finished } from 'node:stream'
import multipart from '@fastify/multipart'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Localized } from '../text/localized.ts'
import { ApiError } from './api-error.ts'
import { busy } from './queue.ts'
import { Upload } from './upload-files.ts'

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

const uploads = new WeakMap<FastifyRequest, Upload>()

export async function acceptFileForms(scope: FastifyInstance, limits: FormLimits): Promise<void> {
  await scope.register(multipart, {
    limits: { files: 1, fileSize: limits.fileBytes, fields: MAX_FIELDS, fieldSize: limits.fieldBytes },
  })
  // Not when the connection closes: a file whose sender has left may still be waiting in a queue.
  scope.addHook('onSend', async (request) => uploads.get(request)?.discard())
}

/** A form as an object with a Blob for its file. JSON passes through. */
export async function readFileForm(request: FastifyRequest, limits: FormLimits): Promise<unknown> {
  if (!request.isMultipart()) return request.body
  const maxBytes = limits.fileBytes + MAX_FIELDS * limits.fieldBytes + FRAMING_BYTES
  if (Number(request.headers['content-length']) > maxBytes) throw limits.tooLarge()
  const upload = new Upload(request)
  uploads.set(request, upload)
  try {
    return await Promise.race([
      readParts(request, upload, limits),
      refuseBeyond(maxBytes, request, upload, limits),
    ])
  } catch (error) {
    // The parser has stopped reading, and the rest of the body would block the connection's next request.
    request.raw.unpipe().resume()
    // A full or missing disk is no fault of the form.
    if (error instanceof ApiError || (error instanceof Error && 'syscall' in error)) throw error
    throw new ApiError('INVALID_REQUEST', BAD_FORM)
  }
}

async function readParts(request: FastifyRequest, upload: Upload, limits: FormLimits): Promise<object> {
  const form = new Map<string, unknown>()
  for await (const part of request.parts()) {
    form.set(part.fieldname, part.type === 'file' ? await upload.keep(part.file) : part.value)
    if (part.type === 'file' && part.file.truncated) throw limits.tooLarge()
  }
  return Object.fromEntries(form)
}

/** A body need not state its length, and the parser reports a part that is too large only once it has ended. */
function refuseBeyond(
  maxBytes: number,
  { raw }: FastifyRequest,
  upload: Upload,
  limits: FormLimits,
): Promise<never> {
  return new Promise((_resolve, reject) => {
    finished(raw, (error) => error && reject(error))
    raw.on('data', function count(chunk: Buffer) {
      const hasRoom = upload.count(chunk.length)
      if (hasRoom && upload.bytes <= maxBytes) return
      raw.off('data', count)
      reject(hasRoom ? limits.tooLarge() : busy())
    })
  })
}
