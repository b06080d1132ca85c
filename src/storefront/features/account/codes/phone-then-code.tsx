import { type ReactNode, useState } from 'react'
import type { CodeChannel } from '../../../../domain/code-channels.ts'
import type { SentCode } from '../api/codes.ts'
import { PhoneForm, type PhoneFormProps } from '../forms/phone-form.tsx'
import { type CodeUse, useAwaitedCode } from './awaited-code.ts'
import { CodeSteps } from './code-steps.tsx'

interface PhoneThenCodeProps<Channel extends CodeChannel>
  extends CodeUse, Pick<PhoneFormProps, 'label' | 'hint' | 'current'> {
  channels: readonly Channel[]
  mayBeUnknown?: boolean
  isSpentLater?: boolean
  send: (phone: string, channel: Channel) => Promise<SentCode>
  verify: (phone: string, code: string) => Promise<unknown>
}

interface State {
  step: 'phone' | 'code'
  phone: string
}

/** Asks for a number, then proves it with a code. The shopper can go back and correct the number. */
export function PhoneThenCode<Channel extends CodeChannel>(props: PhoneThenCodeProps<Channel>): ReactNode {
  const { purpose, subject, channels, mayBeUnknown, isSpentLater, send, verify, ...form } = props
  const awaited = useAwaitedCode(props)
  const [{ step, phone }, setState] = useState<State>({
    step: awaited ? 'code' : 'phone',
    phone: awaited?.phone ?? '',
  })
  if (step === 'phone')
    return (
      <PhoneForm {...form} initial={phone} onPhone={(given) => setState({ step: 'code', phone: given })} />
    )
  return (
    <CodeSteps
      purpose={purpose}
      subject={subject}
      isSpentLater={isSpentLater}
      phone={phone}
      channels={channels}
      mayBeUnknown={mayBeUnknown}
      send={(channel) => send(phone, channel)}
      verify={(code) => verify(phone, code)}
      onChangePhone={() => setState({ step: 'phone', phone })}
    />
  )
}
