import type { ReactNode } from 'react'
import { Sheet } from '../../../../ui/sheet.tsx'
import { useCustomer } from '../../../entities/session/use-customer.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { continueAsGuest } from '../api/members.ts'
import { CheckedForm } from '../forms/checked-form.tsx'
import { nameFault, NameField, readName } from '../forms/fields.tsx'
import { phoneFault, PhoneField, readPhone } from '../forms/phone-field.tsx'

export function GuestSheet({ onDone, onClose }: { onDone: () => void; onClose: () => void }): ReactNode {
  const t = useTranslate()
  const { session } = useShop()
  const guest = useCustomer()

  async function submit(fields: FormData): Promise<void> {
    const [name, phone] = [readName(fields), readPhone(fields)]
    // A new guest would lose sight of this one's orders, so the same details keep the same guest.
    if (guest?.name !== name || guest.phone !== phone) await continueAsGuest(session, name, phone)
    onDone()
  }

  return (
    <Sheet title={t('login.guest_title')} onClose={onClose}>
      <CheckedForm
        check={(fields) => ({ name: nameFault(fields, t), phone: phoneFault(fields, t) })}
        send={submit}
        blame={{ INVALID_PHONE: 'phone' }}
        submitLabel={t('code.continue')}
      >
        {(faults) => (
          <>
            <NameField defaultValue={guest?.name} error={faults.name} />
            <PhoneField defaultValue={guest?.phone} hint={t('login.phone_hint')} error={faults.phone} />
          </>
        )}
      </CheckedForm>
    </Sheet>
  )
}
