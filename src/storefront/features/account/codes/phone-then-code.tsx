import { type ReactNode, useState } from 'react'
import type { CodeChannel } from '../../../../domain/code-channels.ts'
import type { SentCode } from '../../../shop/api/codes.ts'
import { PhoneForm, type PhoneFormProps } from '../forms/phone-form.tsx'
import { CodeSteps } from './code-steps.tsx'

interface PhoneThenCodeProps<Channel extends CodeChannel> extends Pick<
  PhoneFormProps,
  'label' | 'hint' | 'current'
> {
  channels: readonly Channel[]
  mayBeUnknown?: boolean
  send: (phone: string, channel: Channel) => Promise<SentCode>
  verify: (phone: string, code: string) => Promise<unknown>
}

/** Asks for a number, then proves it with a code. The shopper can go back and correct the number. */
export function PhoneThenCode<Channel extends CodeChannel>(props: PhoneThenCodeProps<Channel>): ReactNode {
  const { channels, mayBeUnknown, send, verify, ...form } = props
  const [{ phone, isGiven }, setStep] = useState({ phone: '', isGiven: false })
  if (!isGiven)
    return (
      <PhoneForm {...form} initial={phone} onPhone={(given) => setStep({ phone: given, isGiven: true })} />
    )
  return (
    <CodeSteps
      phone={phone}
      channels={channels}
      mayBeUnknown={mayBeUnknown}
      send={(channel) => send(phone, channel)}
      verify={(code) => verify(phone, code)}
      onChangePhone={() => setStep({ phone, isGiven: false })}
    />
  )
}
