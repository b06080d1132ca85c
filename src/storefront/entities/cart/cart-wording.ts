import type { Translate } from '../../i18n/texts.ts'
import type { CartProblem } from './cart.ts'

export function describeProblem(problem: CartProblem, t: Translate): string {
  if (problem.reason === 'stock_is_not_enough' && problem.left === 0) return t('problem.none_left', problem)
  return t(`problem.${problem.reason}`, problem)
}
