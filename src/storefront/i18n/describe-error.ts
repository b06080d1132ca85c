import { ApiError } from '../../contract/api-error.ts'
import type { Translate } from './texts.ts'

/** The server's own words where it sent some, else ours. */
export function describeError(error: unknown, t: Translate): string {
  if (!(error instanceof ApiError)) return t('error.unexpected')
  if (error.tag === 'TIMEOUT') return t('error.timeout')
  if (error.tag === 'UNREACHABLE')
    return t(globalThis.navigator?.onLine === false ? 'error.offline' : 'error.unreachable')
  if (error.tag === 'SIGN_IN_AGAIN') return t('error.sign_in_again')
  return error.message || t('error.bad_reply')
}
