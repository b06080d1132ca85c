import { type ReactNode, useState } from 'react'
import { checkResetCode, logInWithCode, resetPassword, sendLoginCode, sendResetCode } from '../api/members.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { Sheet } from '../../../../ui/sheet.tsx'
import { openAwaitedCode } from '../codes/awaited-code.ts'
import { PhoneThenCode } from '../codes/phone-then-code.tsx'
import { NewPasswordForm } from '../forms/new-password-form.tsx'
import type { AccountOffer } from '../use-account-settings.ts'

// The two ways in for a member who has their phone but not their password.

interface PhoneSheetProps {
  offer: AccountOffer
  onClose: () => void
}

export function CodeLoginSheet({
  offer,
  onDone,
  onClose,
}: PhoneSheetProps & { onDone: () => void }): ReactNode {
  const t = useTranslate()
  const { session } = useShop()
  return (
    <Sheet title={t('login.with_code')} onClose={onClose}>
      <PhoneThenCode
        purpose="login"
        hint={t('login.account_phone_hint')}
        channels={offer.messageChannels}
        mayBeUnknown
        send={(phone, channel) => sendLoginCode(session, phone, channel)}
        verify={(phone, code) => logInWithCode(session, phone, code).then(() => onDone())}
      />
    </Sheet>
  )
}

export function ForgotPasswordSheet({ offer, onClose }: PhoneSheetProps): ReactNode {
  const t = useTranslate()
  const { session, storage, alerts } = useShop()
  const [proof, setProof] = useState<{ phone: string; code: string }>()
  return (
    <Sheet title={t('login.reset_title')} onClose={onClose}>
      {proof ? (
        <NewPasswordForm
          username={proof.phone}
          strong={offer.strongPassword}
          save={async (password) => {
            alerts.success(await resetPassword(session, proof.phone, proof.code, password))
            openAwaitedCode(storage, 'reset').write(null)
            onClose()
          }}
        />
      ) : (
        <PhoneThenCode
          purpose="reset"
          isSpentLater
          hint={t('login.account_phone_hint')}
          channels={offer.messageChannels}
          mayBeUnknown
          send={(phone, channel) => sendResetCode(session, phone, channel)}
          verify={(phone, code) => checkResetCode(session, phone, code).then(() => setProof({ phone, code }))}
        />
      )}
    </Sheet>
  )
}
