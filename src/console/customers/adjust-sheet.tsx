import type { ReactNode } from 'react'
import {
  adjustPoints,
  getCustomer,
  MAX_ADJUSTMENT,
  MAX_REASON_LENGTH,
} from '../../contract/console/customers.ts'
import { formatNumber } from '../../domain/numbers.ts'
import { TextField } from '../../ui/field.tsx'
import { Radios } from '../../ui/radios.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { useTools } from '../context.ts'
import { EditorForm } from '../kit/editor-form.tsx'
import { NumberField } from '../kit/number-field.tsx'
import { useEditor } from '../kit/use-editor.ts'
import { useKeyedCall } from '../kit/use-keyed-call.ts'
import type { CustomerProps } from './type-field.tsx'

interface AdjustSheetProps extends CustomerProps {
  onClose: () => void
}

const BLANK = { sign: 1, points: 0, reason: '' }

export function AdjustSheet({ customer, remote, onClose }: AdjustSheetProps): ReactNode {
  const { t, locale } = useTools()
  const call = useKeyedCall()
  const params = { id: customer.id }
  const balance = customer.points
  const editor = useEditor({
    initial: BLANK,
    check: ({ sign, points, reason }) => ({
      points:
        points === 0
          ? t('field.required')
          : balance + sign * points < 0 && t('customers.too_many', { balance }),
      reason: reason.trim() === '' && t('field.required'),
    }),
    async save(draft) {
      const body = { points: draft.sign * draft.points, reason: draft.reason, balance }
      remote.set((await call(adjustPoints, { params, body })).data)
      return draft
    },
    async latest() {
      remote.set((await call(getCustomer, { params, query: {} })).data)
      return BLANK
    },
    onSaved: onClose,
  })
  const { draft, change } = editor
  const after = Math.max(0, balance + draft.sign * draft.points)

  return (
    <Sheet title={t('customers.adjust')} onClose={onClose}>
      <EditorForm editor={editor}>
        <fieldset aria-label={t('customers.adjust')}>
          <Radios
            options={[1, -1].map((value) => ({
              value,
              label: t(value > 0 ? 'customers.give' : 'customers.take'),
            }))}
            value={draft.sign}
            onChange={(sign) => change({ sign })}
          />
        </fieldset>
        <NumberField
          label={t('customers.how_many')}
          hint={t(draft.points === 0 ? 'customers.balance' : 'customers.balance_after', {
            before: formatNumber(balance, locale),
            after: formatNumber(after, locale),
          })}
          max={MAX_ADJUSTMENT}
          {...editor.number('points')}
        />
        <TextField
          label={t('customers.reason')}
          hint={t('customers.reason_hint')}
          maxLength={MAX_REASON_LENGTH}
          {...editor.text('reason')}
        />
      </EditorForm>
    </Sheet>
  )
}
