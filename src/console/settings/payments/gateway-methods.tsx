import { Fragment, type ReactNode } from 'react'
import type { WirePaymentSwitch, WirePaymentSwitches } from '../../../contract/console/payment-methods.ts'
import { listProviders } from '../../../contract/console/providers.ts'
import { setCashOnly } from '../../../contract/console/settings.ts'
import { withKnownCodes } from '../../../contract/unknown-code.ts'
import { Notice } from '../../../ui/notice.tsx'
import { Card, Muted } from '../../../ui/page.tsx'
import { useShift, useTools } from '../../context.ts'
import { Loaded } from '../../kit/loaded.tsx'
import { useRemote } from '../../use-remote.ts'
import { ANY_GATEWAY, providerWithId } from '../providers.ts'
import { ProviderList } from '../services.tsx'
import { GatewayChoice } from './gateway-choice.tsx'
import { MethodSwitch, SavedSwitch, type SwitchState } from './method-switch.tsx'

interface GatewaysProps {
  inUse: WirePaymentSwitches['gateway']
  /** Another gateway, or none, may now take the store's payments. */
  onChange: () => Promise<void>
}

export function Gateways({ inUse, onChange }: GatewaysProps): ReactNode {
  const { t, call } = useTools()
  const { store } = useShift().staff
  const providers = useRemote(async () => (await call(listProviders, {})).data)

  async function simulate(isOn: boolean): Promise<void> {
    await call(setCashOnly, { body: { cash_only: !isOn } })
    await onChange()
  }

  return (
    <Card title={t('payments.gateway')}>
      <Muted small>{t('payments.gateway_about')}</Muted>
      <Loaded remote={providers}>
        {(all) => <ProviderList saved={all.filter(({ provider }) => providerWithId(provider)?.isGateway)} />}
      </Loaded>
      <GatewayChoice saved={providers.data ?? []} inUse={inUse} onChange={onChange} />
      {store.mode === 'test' && (inUse === null || inUse === 'sandbox') && (
        <SavedSwitch
          label={t('payments.simulate')}
          detail={t('payments.simulate_about')}
          isOn={inUse === 'sandbox'}
          save={simulate}
        />
      )}
    </Card>
  )
}

interface GatewayMethodsProps {
  listed: WirePaymentSwitches
  switches: SwitchState
}

export function GatewayMethods({ listed, switches }: GatewayMethodsProps): ReactNode {
  const { t } = useTools()
  const gateway = providerWithId(listed.gateway)?.name ?? ANY_GATEWAY

  function row(each: WirePaymentSwitch): ReactNode {
    const [method] = withKnownCodes([each])
    if (!method) return <Muted key={each.name}>{each.name}</Muted>
    const { code, name, refusal } = method
    const isOn = !switches.off.includes(code)
    const detail = code === 'BCA' ? t('payments.about_bca', { gateway }) : undefined
    return (
      <Fragment key={code}>
        <MethodSwitch code={code} label={name} detail={detail} switches={switches} />
        {method.lacks_https && isOn && (
          <Notice tone="warning">{t('payments.lacks_https', { gateway })}</Notice>
        )}
        {refusal && <LastRefusal gateway={gateway} name={name} refusal={refusal} isOn={isOn} />}
      </Fragment>
    )
  }

  return (
    <>
      <Card title={t('payments.methods')}>
        <Muted small>
          {t(listed.gateway === 'sandbox' ? 'payments.intro_sandbox' : 'payments.intro', { gateway })}
        </Muted>
        {listed.methods.map(row)}
      </Card>
      {!switches.off.includes('BT') && <Card title={t('payments.banks')}>{listed.banks.map(row)}</Card>}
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
