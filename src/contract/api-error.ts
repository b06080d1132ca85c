import { is } from 'superstruct'
import { ErrorEnvelope, type ErrorTag } from './errors.ts'

/** Failures with no reply to read. Their wording is the client's to choose. */
type LocalTag = 'TIMEOUT' | 'UNREACHABLE' | 'BAD_REPLY' | 'SIGN_IN_AGAIN'

export class ApiError extends Error {
  readonly tag: ErrorTag | LocalTag | (string & {})
  /** 0 when no reply came. */
  readonly status: number
  readonly data: unknown
  readonly redirectUrl: string | null

  constructor(
    tag: ApiError['tag'],
    status = 0,
    message = '',
    data?: unknown,
    redirectUrl: string | null = null,
  ) {
    super(message)
    this.tag = tag
    this.status = status
    this.data = data
    this.redirectUrl = redirectUrl
  }
}

export function hasTag(error: unknown, ...tags: (ErrorTag | LocalTag)[]): error is ApiError {
  return error instanceof ApiError && tags.some((tag) => tag === error.tag)
}

/** The error that a reply's body describes, if it is an error envelope. */
export function errorIn(body: unknown): ApiError | null {
  if (!is(body, ErrorEnvelope)) return null
  const { error, message, status_code, error_tagging, data, redirect_url } = body.error
  const text =
    typeof error === 'object'
      ? Object.values(error)
          .flat()
          .map((line) => `- ${line}`)
          .join('\n')
      : error
  return new ApiError(error_tagging ?? '', status_code, text || message, data, redirect_url)
}
