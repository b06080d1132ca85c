import type { ReactNode } from 'react'
import type { CodeChannel } from '../../../../domain/code-channels.ts'
import { type Registration, sendRegistrationCode, verifyRegistration } from '../api/members.ts'
import { useShop, useTranslate } from '../../../runtime/context.ts'
import { Sheet } from '../../../../ui/sheet.tsx'
import { CodeSteps } from '../codes/code-steps.tsx'

interface VerifySheetProps {
  registration: Registration
  channels: readonly CodeChannel[]
  onDone: () => void
  onClose: () => void
}

export function VerifySheet({
  registration: { key, phone },
  channels,
  onDone,
  onClose,
}: VerifySheetProps): ReactNode {
  const t = useTranslate()
  const { session } = useShop()
  return (
    <Sheet title={t('register.verify_title')} onClose={onClose}>
      <CodeSteps
        purpose="register"
        subject={key}
        phone={phone}
        channels={channels}
        send={(channel, again) => sendRegistrationCode(session, key, channel, again)}
        verify={(code) => verifyRegistration(session, key, code).then(onDone)}
      />
    </Sheet>
  )
}
