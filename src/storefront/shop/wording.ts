import { ApiError } from '../../contract/api-error.ts'
import type { CartProblem } from './cart.ts'
import type { Translate } from './language.ts'

/** The server's own words where it sent some, else ours. */
export function describeError(error: unknown, t: Translate): string {
  if (!(error instanceof ApiError)) return t('error.unexpected')
  if (error.tag === 'TIMEOUT') return t('error.timeout')
  if (error.tag === 'UNREACHABLE')
    return t(globalThis.navigator?.onLine === false ? 'error.offline' : 'error.unreachable')
  if (error.tag === 'SIGN_IN_AGAIN') return t('error.sign_in_again')
  return error.message || t('error.bad_reply')
}

export function describeProblem(problem: CartProblem, t: Translate): string {
  if (problem.reason === 'stock_is_not_enough' && problem.left === 0) return t('problem.none_left', problem)
  return t(`problem.${problem.reason}`, problem)
}

export function stepperLabels(name: string, t: Translate): { quantity: string; less: string; more: string } {
  return {
    quantity: t('quantity.of', { name }),
    less: t('quantity.less', { name }),
    more: t('quantity.more', { name }),
  }
}
