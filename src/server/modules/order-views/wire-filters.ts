import { STATE_CODES, STATUS_FILTERS } from '../../../contract/shop/order-codes.ts'
import { isActive } from '../../../domain/orders/order-states.ts'
import { invalidField } from '../../platform/http/api-error.ts'
import type { Condition } from '../../platform/http/search-conditions.ts'
import { ALL_STATES, type OrderCondition } from '../orders/index.ts'

type WireCondition = Condition<'order_no' | 'status_mark' | 'order_date'>

export function fromWireCondition({ column, exact, text }: WireCondition): OrderCondition {
  if (column === 'order_no') return { number: text, exact }
  if (column === 'order_date') {
    if (/^\d{4}-\d\d-\d\d$/.test(text)) return { date: text }
    throw invalidField('search_text', {
      en: 'for order_date must be a date such as 2026-01-31',
      id: 'untuk order_date harus berupa tanggal, misalnya 2026-01-31',
    })
  }
  const states = ALL_STATES.filter((state) =>
    text === 'active' ? isActive(state) : text === STATE_CODES[state].filter || text === state,
  )
  if (states.length > 0) return { states }
  const allowed = ['active', ...STATUS_FILTERS].join(', ')
  throw invalidField('search_text', {
    en: `for status_mark must be one of: ${allowed}`,
    id: `untuk status_mark harus salah satu dari: ${allowed}`,
  })
}
