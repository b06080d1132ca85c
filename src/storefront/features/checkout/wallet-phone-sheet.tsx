import { type ReactNode, useState } from 'react'
import { formatMoney, type Minor } from '../../../domain/money.ts'
import { normalizePhone } from '../../../domain/phone.ts'
import { formatPhone } from '../../../domain/phone-format.ts'
import { Button } from '../../../ui/button.tsx'
import { fieldText, TextField } from '../../../ui/field.tsx'
import { WALLET } from '../../../ui/glyphs.ts'
import { Icon } from '../../../ui/icon.tsx'
import { ActionBar, Form } from '../../../ui/page.tsx'
import { Row } from '../../../ui/row.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import { useStoreInfo, useTranslate } from '../../runtime/context.ts'

interface WalletPhoneProps {
  name: string
  total: Minor
  phone: string | undefined
  onPhone: (phone: string) => void
  onClose: () => void
}

export function WalletPhoneSheet({
  name,
  total,
  phone: known,
  onPhone,
  onClose,
}: WalletPhoneProps): ReactNode {
  const t = useTranslate()
  const { currency } = useStoreInfo()
  const [fault, setFault] = useState<string>()

  function submit(fields: FormData): void {
    const typed = fieldText(fields, 'phone').trim()
    const phone = normalizePhone(typed)
    if (phone) onPhone(phone)
    else setFault(t(typed ? 'wallet.invalid' : 'validation.phone_required'))
  }

  return (
    <Sheet title={t('wallet.title', { name })} onClose={onClose}>
      <Form onSubmit={submit}>
        <Row
          before={<Icon name={WALLET} />}
          title={t('totals.total')}
          after={<strong>{formatMoney(total, currency)}</strong>}
        />
        <TextField
          name="phone"
          type="tel"
          autoComplete="tel"
          required
          maxLength={40}
          label={t('login.phone')}
          hint={t('wallet.hint', { name })}
          error={fault}
          defaultValue={known && formatPhone(known)}
          data-first-focus
        />
        <ActionBar>
          <Button type="submit">{t('wallet.pay')}</Button>
        </ActionBar>
      </Form>
    </Sheet>
  )
}
