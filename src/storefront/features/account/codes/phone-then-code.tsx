import { type ReactNode, useState } from 'react'
import type { CodeChannel } from '../../../../domain/code-channels.ts'
import type { SentCode } from '../api/codes.ts'
import { PhoneForm, type PhoneFormProps } from '../forms/phone-form.tsx'
import { useAwaitedCode } from './awaited-code.ts'
import { CodeSteps, type CodeStepsProps } from './code-steps.tsx'

interface PhoneThenCodeProps<Channel extends CodeChannel>
  extends
    Omit<CodeStepsProps<Channel>, 'phone' | 'send' | 'verify' | 'onChangePhone'>,
    Pick<PhoneFormProps, 'label' | 'hint' | 'current'> {
  send: (phone: string, channel: Channel) => Promise<SentCode>
  verify: (phone: string, code: string) => Promise<unknown>
}

interface State {
  step: 'phone' | 'code'
  phone: string
}

/** Asks for a number, then proves it with a code. The shopper can go back and correct the number. */
export function PhoneThenCode<Channel extends CodeChannel>(props: PhoneThenCodeProps<Channel>): ReactNode {
  const { label, hint, current, send, verify, ...steps } = props
  const form = { label, hint, current }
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
      {...steps}
      phone={phone}
      send={(channel) => send(phone, channel)}
      verify={(code) => verify(phone, code)}
      onChangePhone={() => setState({ step: 'phone', phone })}
    />
  )
}
