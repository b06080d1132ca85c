import { ApiError } from '../http/api-error.ts'
import type { Platform } from '../platform.ts'
import { countIfAllowed, type RateLimit } from './rate-limits.ts'

/** Counts an attempt that has no caller to refuse, and says whether it may go ahead. */
export async function isWithin(platform: Platform, limits: RateLimit[]): Promise<boolean> {
  try {
    await countIfAllowed(platform, limits)
    return true
  } catch (error) {
    if (error instanceof ApiError) return false
    throw error
  }
}
