import { type ComponentProps, type ReactNode, useState } from 'react'
import { WireSentCode } from '../../../../contract/shop/codes.ts'
import type { CodeChannel } from '../../../../domain/code-channels.ts'
import { useTranslate } from '../../../runtime/context.ts'
import { CheckedForm } from '../forms/checked-form.tsx'
import { PhoneField, readPhone } from '../forms/phone-field.tsx'
import { useAwaitedCode } from './awaited-code.ts'
import { CodeSteps, type CodeStepsProps } from './code-steps.tsx'

interface PhoneThenCodeProps<Channel extends CodeChannel> extends Omit<
  CodeStepsProps<Channel>,
  'phone' | 'send' | 'verify' | 'onChangePhone'
> {
  field: Pick<ComponentProps<typeof PhoneField>, 'label' | 'hint' | 'current'>
  send: (phone: string, channel: Channel) => Promise<{ data: WireSentCode }>
  verify: (phone: string, code: string) => Promise<unknown>
}

interface State {
  step: 'phone' | 'code'
  phone: string
}

/** Asks for a number, then proves it with a code. The shopper can go back and correct the number. */
export function PhoneThenCode<Channel extends CodeChannel>(props: PhoneThenCodeProps<Channel>): ReactNode {
  const { field, send, verify, ...steps } = props
  const t = useTranslate()
  const awaited = useAwaitedCode(props)
  const [{ step, phone }, setState] = useState<State>({
    step: awaited ? 'code' : 'phone',
    phone: awaited?.phone ?? '',
  })
  return step === 'phone' ? (
    <CheckedForm
      send={(fields) => setState({ step: 'code', phone: readPhone(fields) })}
      submitLabel={t('code.continue')}
    >
      <PhoneField {...field} defaultValue={phone} />
    </CheckedForm>
  ) : (
    <CodeSteps
      {...steps}
      phone={phone}
      send={(channel) => send(phone, channel)}
      verify={(code) => verify(phone, code)}
      onChangePhone={() => setState({ step: 'phone', phone })}
    />
  )
}
