import { type ReactNode, useState } from 'react'
import { setPaymentSwitch } from '../../../contract/console/payment-methods.ts'
import type { PaymentSwitch } from '../../../domain/payments/payment-switches.ts'
import { useAction } from '../../../ui/use-action.ts'
import { useTools } from '../../context.ts'
import { Failure } from '../../kit/failure.tsx'
import { Switch } from '../../kit/switch.tsx'

/** Which methods are switched off, as the page last heard. */
export interface SwitchState {
  off: PaymentSwitch[]
  onSaved: (code: PaymentSwitch, isOn: boolean) => void
}

interface SavedSwitchProps {
  label: string
  detail?: string
  isOn: boolean
  save: (isOn: boolean) => Promise<void>
}

/** It is saved as it is tapped, and goes back if that fails. */
export function SavedSwitch({ label, detail, isOn, save }: SavedSwitchProps): ReactNode {
  const { t, alerts } = useTools()
  const [asked, setAsked] = useState(isOn)
  const saving = useAction(async (wanted: boolean) => {
    setAsked(wanted)
    await save(wanted)
    alerts.success(t(wanted ? 'payments.now_on' : 'payments.now_off', { name: label }))
  })
  return (
    <>
      <Switch label={label} detail={detail} checked={saving.busy ? asked : isOn} onChange={saving.run} />
      <Failure error={saving.error} />
    </>
  )
}

interface MethodSwitchProps extends Pick<SavedSwitchProps, 'label' | 'detail'> {
  code: PaymentSwitch
  switches: SwitchState
}

export function MethodSwitch({ code, switches, ...wording }: MethodSwitchProps): ReactNode {
  const { call } = useTools()
  async function save(isOn: boolean): Promise<void> {
    await call(setPaymentSwitch, { params: { code }, body: { is_on: isOn } })
    switches.onSaved(code, isOn)
  }
  return <SavedSwitch {...wording} isOn={!switches.off.includes(code)} save={save} />
}
