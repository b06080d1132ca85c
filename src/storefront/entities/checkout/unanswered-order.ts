import { array, type Infer, is, optional, string, type } from 'superstruct'
import { OrderDraft } from './order-draft.ts'
import type { Saved, Storage } from '../../runtime/storage.ts'

/**
 * What was sent under one key with no answer yet, newest first. At most one of them became an order. The key belongs
 * to the device, since a guest who signs in takes their orders along. For anybody else it simply has no order.
 */
const Unanswered = type({
  key: string(),
  drafts: array(OrderDraft),
  /** Refused when sent again, which says nothing certain of the first sending. */
  doubtful: optional(array(OrderDraft)),
})
type Unanswered = Infer<typeof Unanswered>

export const openUnanswered = (storage: Storage): Saved<Unanswered | null> =>
  storage.open('placing', (data) => (is(data, Unanswered) ? data : null))
