import { MAX_PHOTO_BYTES } from '../../../domain/limits.ts'
import { ApiError } from '../http/api-error.ts'
import type { FormLimits } from '../http/file-form.ts'

export const PHOTO_FORM: FormLimits = {
  fileBytes: MAX_PHOTO_BYTES,
  fieldBytes: 4096,
  tooLarge: () => new ApiError('PHOTO_TOO_LARGE'),
}
