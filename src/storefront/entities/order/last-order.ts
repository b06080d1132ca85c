import { boolean, type Infer, integer, is, type } from 'superstruct'
import type { Saved, Storage } from '../../runtime/storage.ts'

/** The order that a result screen shows when its address names none. */
const LastOrder = type({
  id: integer(),
  /** It came from an attempt before the cart was edited, so it is not what the shopper last asked for. */
  isEarlier: boolean(),
})
type LastOrder = Infer<typeof LastOrder>

export const openLastOrder = (storage: Storage): Saved<LastOrder | null> =>
  storage.open('order', (data) => (is(data, LastOrder) ? data : null))
