import { type ReactNode, useState } from 'react'
import {
  getPaymentSwitches,
  setPaymentSwitch,
  type WirePaymentSwitch,
  type WirePaymentSwitches,
} from '../../contract/console/payment-methods.ts'
import { withKnownCodes } from '../../contract/unknown-code.ts'
import {
  isSwitchedOn,
  ONLINE_METHODS,
  type OwnSwitch,
  type PaymentSwitch,
  withSwitch,
} from '../../domain/payments/payment-switches.ts'
import { buttonLook } from '../../ui/button.tsx'
import { Notice } from '../../ui/notice.tsx'
import { Card, Muted } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useShift, useTools } from '../context.ts'
import { ActionNotice } from '../kit/action-notice.tsx'
import { Failure } from '../kit/failure.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { Switch } from '../kit/switch.tsx'
import { useRemote } from '../use-remote.ts'
import { ANY_GATEWAY, providerWithId, SUGGESTED_GATEWAY } from './providers.ts'

export function PaymentMethods(): ReactNode {
  const { call, locale } = useTools()
  const remote = useRemote(async () => (await call(getPaymentSwitches, {})).data, locale)
  return <Loaded remote={remote}>{(data) => (data.gateway ? <Switches {...data} /> : <NoGateway />)}</Loaded>
}

function NoGateway(): ReactNode {
  const { t } = useTools()
  if (useShift().staff.store.currency_id !== 'IDR') return <Notice>{t('keys.rupiah_only')}</Notice>
  const setUp = (
    <a {...buttonLook('secondary')} href={`#${SUGGESTED_GATEWAY.path}`}>
      {t('payments.set_up', { gateway: SUGGESTED_GATEWAY.name })}
    </a>
  )
  return <ActionNotice action={setUp}>{t('payments.no_gateway', { gateway: ANY_GATEWAY })}</ActionNotice>
}

function Switches({ gateway: id, methods, banks }: WirePaymentSwitches): ReactNode {
  const { t } = useTools()
  const gateway = providerWithId(id)?.name ?? ANY_GATEWAY
  // Each reply changes only its own switch, as replies to quick taps may arrive in any order.
  const [off, setOff] = useState<PaymentSwitch[]>(() =>
    withKnownCodes([...methods, ...banks])
      .filter((each) => !each.is_on)
      .map(({ code }) => code),
  )
  const unusable = [
    ...off,
    ...withKnownCodes(methods)
      .filter((each) => each.lacks_https)
      .map(({ code }) => code),
  ]
  const row = (listed: WirePaymentSwitch): ReactNode => {
    const [method] = withKnownCodes([listed])
    if (!method) return <Muted key={listed.name}>{listed.name}</Muted>
    return (
      <MethodSwitch
        key={method.code}
        gateway={gateway}
        method={method}
        isOn={!off.includes(method.code)}
        onSaved={(isOn) => setOff((before) => withSwitch(before, method.code, isOn))}
      />
    )
  }

  return (
    <>
      <Muted>{t(id === 'sandbox' ? 'payments.intro_sandbox' : 'payments.intro', { gateway })}</Muted>
      <Card title={t('payments.methods')}>{methods.map(row)}</Card>
      {!off.includes('BT') && <Card title={t('payments.banks')}>{banks.map(row)}</Card>}
      {!ONLINE_METHODS.some((method) => isSwitchedOn(unusable, method, null)) && (
        <Notice tone="danger">{t('payments.none_on')}</Notice>
      )}
      <Muted small>{t('payments.cash')}</Muted>
    </>
  )
}

interface MethodSwitchProps {
  gateway: string
  method: WirePaymentSwitch & { code: Exclude<PaymentSwitch, OwnSwitch> }
  isOn: boolean
  onSaved: (isOn: boolean) => void
}

function MethodSwitch({ gateway, method, isOn, onSaved }: MethodSwitchProps): ReactNode {
  const { t, call, alerts } = useTools()
  const { code, name, refusal } = method
  const [asked, setAsked] = useState(isOn)
  const saving = useAction(async (wanted: boolean) => {
    setAsked(wanted)
    await call(setPaymentSwitch, { params: { code }, body: { is_on: wanted } })
    onSaved(wanted)
    alerts.success(t(wanted ? 'payments.now_on' : 'payments.now_off', { name }))
  })

  return (
    <>
      <Switch
        label={name}
        detail={code === 'BCA' ? t('payments.about_bca', { gateway }) : undefined}
        checked={saving.busy ? asked : isOn}
        onChange={saving.run}
      />
      <Failure error={saving.error} />
      {method.lacks_https && isOn && <Notice tone="warning">{t('payments.lacks_https', { gateway })}</Notice>}
      {refusal && <LastRefusal gateway={gateway} name={name} refusal={refusal} isOn={isOn} />}
    </>
  )
}

interface LastRefusalProps {
  gateway: string
  name: string
  refusal: NonNullable<WirePaymentSwitch['refusal']>
  isOn: boolean
}

function LastRefusal({ gateway, name, refusal, isOn }: LastRefusalProps): ReactNode {
  const { t, locale } = useTools()
  const { reason, code, at, accepted_since: isOver } = refusal
  const time = new Date(at).toLocaleString(locale === 'en' ? 'en-GB' : locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
  const refused = t('payments.refused', { gateway, name, time })
  if (isOver) return <Muted small>{`${refused} ${t('payments.accepted_since')}`}</Muted>
  return (
    <Notice tone={isOn ? 'warning' : 'neutral'}>
      {`${refused} ${t(`payments.why.${reason}`, { gateway })}\n${t('payments.code', { code })}`}
    </Notice>
  )
}
