import { ApiError } from '../http/api-error.ts'
import type { Services } from '../../modules/services.ts'
import { countIfAllowed, type RateLimit } from './rate-limits.ts'

/** Counts an attempt that has no caller to refuse, and says whether it may go ahead. */
export async function isWithin(services: Services, limits: RateLimit[]): Promise<boolean> {
  try {
    await countIfAllowed(services, limits)
    return true
  } catch (error) {
    if (error instanceof ApiError) return false
    throw error
  }
}
