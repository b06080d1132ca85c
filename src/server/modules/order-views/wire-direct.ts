import { toFlag } from '../../../contract/fields.ts'
import type { WireClaim, WireDirectPayment } from '../../../contract/shop/direct-payment.ts'
import { zonedTimestamp } from '../../../domain/time/zoned-time.ts'
import type { View } from '../../platform/http/view.ts'
import { amountDue } from '../orders/index.ts'
import { canClaim, type Claim, METHOD_NAMES, ownQrisPath, payeeFor } from '../payments/index.ts'
import type { DetailedOrder, Reader } from './details.ts'

export function toWireDirect(order: DetailedOrder, reader: Reader, view: View): WireDirectPayment | null {
  const { direct, heldStep } = order
  if (!direct) return null
  const due = amountDue(order)
  const held = reader === 'staff' && heldStep?.event === 'receive' ? heldStep.amount : 0
  const payee = reader === 'owner' ? payeeFor(direct, order.paymentMethod) : undefined
  const [claim] = direct.claims
  return {
    due: view.major(due),
    received: view.major(direct.received + held),
    methods: [...new Set(direct.payees.map(({ method }) => method))].map((code) => ({
      code,
      name: METHOD_NAMES[code][view.locale],
    })),
    qris:
      payee?.qris && order.state === 'waiting_for_payment'
        ? {
            merchant_name: payee.qris.name,
            image: view.url(ownQrisPath(payee.token, due)),
            plain_image: view.url(ownQrisPath(payee.token)),
          }
        : null,
    accounts: payee?.accounts ?? [],
    claim: claim ? toWireClaim(order, claim, view) : null,
    can_claim: toFlag(reader === 'owner' && canClaim(order, direct, view.now)),
  }
}

function toWireClaim({ claimedAt, heldStep, outlet }: DetailedOrder, claim: Claim, view: View): WireClaim {
  // As staff see the order, an answer that they can still undo has been given.
  const isAnswerHeld = claim.status === 'open' && !claimedAt && heldStep !== null
  const heldAnswer = heldStep?.event === 'deny_claim' ? 'not_received' : 'received'
  return {
    id: claim.id,
    status: isAnswerHeld ? heldAnswer : claim.status,
    method: claim.method,
    method_name: METHOD_NAMES[claim.method][view.locale],
    amount: view.major(claim.amount),
    account: claim.account,
    has_picture: toFlag(claim.hasPicture),
    claimed_at: zonedTimestamp(claim.createdAt.getTime(), outlet.schedule.timeZone),
  }
}
