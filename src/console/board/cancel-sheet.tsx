import { type ReactNode, useState } from 'react'
import { MAX_NOTE_LENGTH } from '../../domain/limits.ts'
import { isOrderState, ORDER_STATES } from '../../domain/orders/order-states.ts'
import { Button } from '../../ui/button.tsx'
import { Choice } from '../../ui/choice.tsx'
import { fieldText, TextArea } from '../../ui/field.tsx'
import { Notice } from '../../ui/notice.tsx'
import { ActionBar, ButtonRow, Form } from '../../ui/page.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { useTools } from '../context.ts'
import { openClaimOf } from './claim.ts'
import type { OrderSheetProps } from './order-sheets.tsx'
import { Steady } from './steady.tsx'
import { stepsOpenTo, useStep } from './steps.ts'

/** Rejects or cancels. If the order moves meanwhile, it says how, and keeps what was typed for what is still possible. */
export function CancelSheet({ order, seen, onClose }: OrderSheetProps): ReactNode {
  const { t } = useTools()
  const [lacksReason, setLacksReason] = useState(false)
  const step = useStep(order, onClose)
  const state = order.status_mark
  const { stop } = stepsOpenTo(order)
  const change =
    state === seen.status_mark ? undefined : order.translogs.find((log) => log.status_mark === state)

  function submit(fields: FormData): void {
    const reason = fieldText(fields, 'reason').trim()
    if (stop === 'cancel' && !reason) setLacksReason(true)
    else if (stop)
      step.run({
        event: stop,
        reason,
        restock: fields.has('restock'),
        nobody_there: fields.has('nobody_there'),
      })
  }

  const title = stop ? t(`cancel.${stop}_title`, { orderNo: order.order_no }) : t('order.title', order)
  return (
    <Sheet title={title} onClose={onClose}>
      <Form onSubmit={submit}>
        {change && !step.busy && <Notice tone="danger">{t('cancel.overtaken', change)}</Notice>}
        {stop && openClaimOf(order) && <Notice tone="warning">{t('money.stays_open')}</Notice>}
        {stop && (
          <TextArea
            name="reason"
            label={t('cancel.reason')}
            hint={t('cancel.reason_hint')}
            maxLength={MAX_NOTE_LENGTH}
            data-first-focus
            error={lacksReason ? t('cancel.reason_required') : undefined}
            onChange={() => setLacksReason(false)}
          />
        )}
        {stop && isOrderState(state) && ORDER_STATES[state].stock === 'deducted' && (
          <Choice type="checkbox" name="restock" label={t('cancel.restock')} />
        )}
        {stop === 'reject' && order.is_table_unconfirmed === 1 && (
          <Choice type="checkbox" name="nobody_there" label={t('call.nobody')} detail={t('round.refusal')} />
        )}
        <ActionBar>
          <Steady meaning={state}>
            <ButtonRow>
              <Button variant="secondary" onClick={onClose}>
                {t(stop ? 'cancel.keep' : 'common.understood')}
              </Button>
              {stop && (
                <Button key={state} type="submit" variant="danger" busy={step.busy}>
                  {t(`cancel.${stop}`)}
                </Button>
              )}
            </ButtonRow>
          </Steady>
        </ActionBar>
      </Form>
    </Sheet>
  )
}
