import { MIN_PASSWORD_LENGTH } from './limits.ts'

const STRONG_PARTS = [/[a-z]/, /[A-Z]/, /\d/, /[!@#$%^&*]/]

/** Why a new password will not do, or null. Logging in asks only that it is not empty. */
export function passwordProblem(password: string, mustBeStrong: boolean): 'too_short' | 'not_strong' | null {
  if (password.length < MIN_PASSWORD_LENGTH) return 'too_short'
  return mustBeStrong && !STRONG_PARTS.every((part) => part.test(password)) ? 'not_strong' : null
}
