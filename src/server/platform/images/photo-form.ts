import type { FastifyInstance, FastifyRequest } from 'fastify'
import { MAX_PHOTO_BYTES } from '../../../domain/limits.ts'
import { ApiError } from '../http/api-error.ts'
import { acceptFileForms, type FormLimits, readFileForm } from '../http/file-form.ts'

const LIMITS: FormLimits = {
  fileBytes: MAX_PHOTO_BYTES,
  fieldBytes: 4096,
  tooLarge: () => new ApiError('PHOTO_TOO_LARGE'),
}

export const acceptPhotoForms = (scope: FastifyInstance): Promise<void> => acceptFileForms(scope, LIMITS)

export const readPhotoForm = (request: FastifyRequest): Promise<unknown> => readFileForm(request, LIMITS)
