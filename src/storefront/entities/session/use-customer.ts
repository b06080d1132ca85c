import { usePrivate, useShop } from '../../runtime/context.ts'
import type { Customer } from './session.ts'

export function useCustomer(): Customer | null {
  return usePrivate(useShop().session.$customer, null)
}
