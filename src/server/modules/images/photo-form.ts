import multipart from '@fastify/multipart'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { MAX_PHOTO_BYTES } from '../../../domain/limits.ts'
import { ApiError } from '../../http/api-error.ts'
import type { Localized } from '../../localized.ts'
import { codeOf } from '../../setup-error.ts'

const MAX_FIELD_BYTES = 4096
const MAX_FIELDS = 8
/** Room for the fields and boundaries around a photo of the greatest size. */
const MAX_FORM_BYTES = MAX_PHOTO_BYTES + 64 * 1024

const BAD_FORM: Localized = {
  en: 'The body must be a complete multipart form with at most one file.',
  id: 'Isi permintaan harus berupa formulir multipart yang utuh, dengan paling banyak satu berkas.',
}

export async function acceptPhotoForms(scope: FastifyInstance): Promise<void> {
  await scope.register(multipart, {
    limits: { files: 1, fileSize: MAX_PHOTO_BYTES, fields: MAX_FIELDS, fieldSize: MAX_FIELD_BYTES },
  })
}

/** A form as an object with a Blob for its file. JSON passes through. */
export async function readPhotoForm(request: FastifyRequest): Promise<unknown> {
  if (!request.isMultipart()) return request.body
  if (Number(request.headers['content-length']) > MAX_FORM_BYTES) throw new ApiError('PHOTO_TOO_LARGE')
  const form = new Map<string, unknown>()
  try {
    for await (const part of request.parts()) {
      form.set(
        part.fieldname,
        part.type === 'file' ? new Blob([new Uint8Array(await part.toBuffer())]) : part.value,
      )
    }
  } catch (error) {
    // The parser has stopped reading, and the rest of the body would block the connection's next request.
    request.raw.unpipe().resume()
    if (codeOf(error) === 'FST_REQ_FILE_TOO_LARGE') throw new ApiError('PHOTO_TOO_LARGE')
    throw new ApiError('INVALID_REQUEST', BAD_FORM)
  }
  return Object.fromEntries(form)
}
