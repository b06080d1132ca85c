import { type ReactNode, useState } from 'react'
import { MAX_NAME_LENGTH } from '../../../../domain/limits.ts'
import type { Order, Refund } from '../../../entities/order/order.ts'
import { saveRefundAccount } from './owner-api.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { describeError } from '../../../i18n/describe-error.ts'
import { Button } from '../../../../ui/button.tsx'
import { fieldText, TextField } from '../../../../ui/field.tsx'
import { Notice } from '../../../../ui/notice.tsx'
import { Form, Muted } from '../../../../ui/page.tsx'
import { Sheet } from '../../../../ui/sheet.tsx'
import { useAction } from '../../../../ui/use-action.ts'

type Account = NonNullable<Refund['account']>

interface RefundAccountProps {
  order: Order
  refund: Refund
  onChanged: (order: Order) => void
}

/** Bank details for money that cannot go back the way that it came. They may be corrected until it is sent. */
export function RefundAccount({ order, refund, onChanged }: RefundAccountProps): ReactNode {
  const t = useTranslate()
  const [isOpen, setIsOpen] = useState(false)
  const isNeeded = refund.status === 'needs_account'
  const canChange = isNeeded || (refund.status === 'due' && refund.account !== null)
  return (
    <>
      {canChange && (
        <Button
          variant={isNeeded ? 'primary' : 'secondary'}
          aria-haspopup="dialog"
          onClick={() => setIsOpen(true)}
        >
          {t(isNeeded ? 'refund.give_account' : 'refund.change_account')}
        </Button>
      )}
      {/* It stays open if the money is sent meanwhile, so that saving says so. */}
      {isOpen && (
        <Sheet title={t('refund.account_title')} onClose={() => setIsOpen(false)}>
          <AccountForm
            order={order}
            refund={refund}
            onChanged={(changed) => {
              setIsOpen(false)
              onChanged(changed)
            }}
          />
        </Sheet>
      )}
    </>
  )
}

function AccountForm({ order, refund, onChanged }: RefundAccountProps): ReactNode {
  const t = useTranslate()
  const { api, alerts } = useShop()
  const [wrong, setWrong] = useState<(keyof Account)[]>([])
  const save = useAction(async (account: Account) => {
    onChanged(await saveRefundAccount(api, order.id, refund.id, account))
    alerts.success(t('refund.account_saved'))
  })

  function submit(fields: FormData): void {
    const account = {
      bank: fieldText(fields, 'bank').trim(),
      // Bank apps show the number in groups.
      number: fieldText(fields, 'number').replace(/[\s.-]/g, ''),
      holder: fieldText(fields, 'holder').trim(),
    }
    const isValid = { bank: account.bank, number: /^\d{5,20}$/.test(account.number), holder: account.holder }
    const found = (['bank', 'number', 'holder'] as const).filter((name) => !isValid[name])
    setWrong(found)
    if (found.length === 0) save.run(account)
  }

  const suggested = refund.account ?? order.refunds.findLast(({ account }) => account)?.account
  const field = (name: keyof Account): Parameters<typeof TextField>[0] => ({
    name,
    label: t(`refund.${name}`),
    defaultValue: suggested?.[name],
    required: true,
    maxLength: MAX_NAME_LENGTH,
    error: wrong.includes(name) ? t(`refund.${name}_invalid`) : undefined,
  })

  return (
    <Form onSubmit={submit}>
      <Muted>{t('refund.account_body')}</Muted>
      <TextField {...field('bank')} autoComplete="off" data-first-focus />
      <TextField {...field('number')} autoComplete="off" inputMode="numeric" />
      <TextField {...field('holder')} autoComplete="name" />
      {save.error ? <Notice tone="danger">{describeError(save.error, t)}</Notice> : null}
      <Button type="submit" busy={save.busy}>
        {t('refund.save_account')}
      </Button>
    </Form>
  )
}
