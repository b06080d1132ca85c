import { type ReactNode, useState } from 'react'
import { MAX_NOTE_LENGTH } from '../../domain/limits.ts'
import { Button } from '../../storefront/ui/button.tsx'
import { Choice } from '../../storefront/ui/choice.tsx'
import { fieldText, TextArea } from '../../storefront/ui/field.tsx'
import { ActionBar, Form } from '../../storefront/ui/page.tsx'
import { Sheet } from '../../storefront/ui/sheet.tsx'
import { useTools } from '../context.ts'

interface CancelSheetProps {
  event: 'reject' | 'cancel'
  orderNo: string
  canRestock: boolean
  busy: boolean
  onConfirm: (move: { event: 'reject' | 'cancel'; reason: string; restock: boolean }) => void
  onClose: () => void
}

export function CancelSheet({
  event,
  orderNo,
  canRestock,
  busy,
  onConfirm,
  onClose,
}: CancelSheetProps): ReactNode {
  const { t } = useTools()
  const [lacksReason, setLacksReason] = useState(false)

  function submit(fields: FormData): void {
    const reason = fieldText(fields, 'reason').trim()
    if (event === 'cancel' && !reason) setLacksReason(true)
    else onConfirm({ event, reason, restock: fields.has('restock') })
  }

  return (
    <Sheet title={t(`cancel.${event}_title`, { orderNo })} onClose={onClose}>
      <Form onSubmit={submit}>
        <TextArea
          name="reason"
          label={t('cancel.reason')}
          hint={t('cancel.reason_hint')}
          maxLength={MAX_NOTE_LENGTH}
          data-first-focus
          error={lacksReason ? t('cancel.reason_required') : undefined}
          onChange={() => setLacksReason(false)}
        />
        {canRestock && <Choice type="checkbox" name="restock" label={t('cancel.restock')} />}
        <ActionBar>
          <Button variant="secondary" onClick={onClose}>
            {t('cancel.keep')}
          </Button>
          <Button type="submit" variant="danger" busy={busy}>
            {t(`cancel.${event}`)}
          </Button>
        </ActionBar>
      </Form>
    </Sheet>
  )
}
