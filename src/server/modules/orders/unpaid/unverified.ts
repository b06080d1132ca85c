/** A deposit vouches for an order as a whole payment does. */
export const IS_UNPAID = "paid_at is null and (part_paid = 0 or state = 'waiting_for_payment')"

/** A guest's open order that nobody has paid for, and that no person at the outlet has accepted. */
export const IS_UNVERIFIED = `by_guest and ${IS_UNPAID}
  and state in ('waiting_for_payment', 'waiting_confirmation_resto', 'processed')
  and (state <> 'processed' or not exists(
    select from order_logs log where log.order_id = orders.id and event = 'accept' and actor = 'staff'
  ))`
