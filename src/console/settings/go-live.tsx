import { type ReactNode, useState } from 'react'
import { getSetup, getSites, goLive, type WireSetup } from '../../contract/console/settings.ts'
import { Button, buttonClass } from '../../ui/button.tsx'
import { fieldText, TextField } from '../../ui/field.tsx'
import { Icon, type IconName } from '../../ui/icon.tsx'
import { Notice } from '../../ui/notice.tsx'
import { ActionBar, Card, Form, Muted } from '../../ui/page.tsx'
import { Row, RowList } from '../../ui/row.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { Tag } from '../../ui/tag.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useShift, useTools } from '../context.ts'
import { ActionNotice } from '../kit/action-notice.tsx'
import { Failure } from '../kit/failure.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { useRemote } from '../use-remote.ts'
import { HostedLink } from './hosted-link.tsx'
import { ANY_GATEWAY } from './providers.ts'

interface SetupProps {
  setup: WireSetup
  onChange: (setup: WireSetup) => void
}

export function GoLive(): ReactNode {
  const { t, call } = useTools()
  const remote = useRemote(async () => (await call(getSetup, {})).data)
  return (
    <Loaded remote={remote}>
      {(setup) =>
        setup.mode === 'live' ? (
          <>
            <Notice tone="success" icon="check">
              {t('start.intro_live')}
            </Notice>
            <LinkToShare />
            <Offered title={t('live.offered_now')} setup={setup} />
          </>
        ) : (
          <Review setup={setup} onChange={remote.set} />
        )
      }
    </Loaded>
  )
}

function LinkToShare(): ReactNode {
  const { t, call } = useTools()
  const remote = useRemote(async () => (await call(getSites, {})).data)
  return (
    <Loaded remote={remote}>
      {(sites) => <HostedLink title={t('opening.share_title')} sites={sites} />}
    </Loaded>
  )
}

function Review({ setup, onChange }: SetupProps): ReactNode {
  const { t } = useTools()
  const [isConfirming, setConfirming] = useState(false)
  const effect = (icon: IconName, name: 'kept' | 'real' | 'deleted' | 'stock' | 'keys'): ReactNode => (
    <li>
      <Row before={<Icon name={icon} />} title={t(`live.${name}`)}>
        <span>{t(`live.${name}.detail`, { ...setup, gateway: ANY_GATEWAY })}</span>
      </Row>
    </li>
  )
  const toChecklist = (
    <a className={buttonClass('quiet')} href="#/start">
      {t('nav.start')}
    </a>
  )
  return (
    <>
      <Muted>{t('live.intro')}</Muted>
      {setup.embedded_database && <Notice tone="warning">{t('live.needs_postgres')}</Notice>}
      {!setup.has_products && (
        <ActionNotice tone="warning" action={toChecklist}>
          {t('live.needs_products')}
        </ActionNotice>
      )}
      <Card title={t('live.effects')}>
        <RowList>
          {effect('check', 'kept')}
          {setup.kept_orders > 0 && effect('check', 'real')}
          {effect('trash', 'deleted')}
          {effect('list', 'stock')}
          {effect('alert', 'keys')}
        </RowList>
      </Card>
      <Offered title={t('live.offered_then')} setup={setup} />
      <Button disabled={setup.embedded_database || !setup.has_products} onClick={() => setConfirming(true)}>
        {t('start.live')}
      </Button>
      {isConfirming && <Confirm setup={setup} onChange={onChange} onClose={() => setConfirming(false)} />}
    </>
  )
}

function Offered({ title, setup }: { title: string; setup: WireSetup }): ReactNode {
  const { t } = useTools()
  const { store } = useShift().staff
  const hasGateway = setup.payment_keys === 'live' && store.currency_id === 'IDR'
  const offers = [
    ['basics', true],
    ['own_qris', setup.own_methods.includes('MQ')],
    ['own_transfer', setup.own_methods.includes('MT')],
    ['online', hasGateway],
    ['couriers', setup.courier_keys === 'live' && (hasGateway || setup.own_methods.length > 0)],
    ['members', setup.sends_codes],
  ] as const
  return (
    <Card title={title}>
      <RowList>
        {offers.map(([name, isOn]) => (
          <li key={name}>
            <Row
              title={t(`live.${name}`)}
              after={<Tag tone={isOn ? 'success' : 'neutral'}>{t(isOn ? 'live.on' : 'live.off')}</Tag>}
            >
              {name !== 'basics' && !isOn && <span>{t(`live.${name}.needs`, { gateway: ANY_GATEWAY })}</span>}
            </Row>
          </li>
        ))}
      </RowList>
    </Card>
  )
}

function Confirm({ setup, onChange, onClose }: SetupProps & { onClose: () => void }): ReactNode {
  const { t, call, alerts } = useTools()
  const { staff, reloadStaff } = useShift()
  const id = staff.store.url_id
  const [isMistyped, setMistyped] = useState(false)
  const going = useAction(async (confirm: string) => {
    setMistyped(confirm !== id)
    if (confirm !== id) return
    onChange((await call(goLive, { body: { confirm } })).data)
    reloadStaff()
    alerts.success(t('live.done'))
  })
  return (
    <Sheet title={t('live.confirm_title')} onClose={onClose}>
      <Form onSubmit={(fields) => going.run(fieldText(fields, 'confirm').trim().toLowerCase())}>
        <p>{t('live.confirm_body', setup)}</p>
        <TextField
          name="confirm"
          label={t('live.confirm_field', { id })}
          error={isMistyped ? t('live.confirm_wrong', { id }) : undefined}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
        <Failure error={going.error} />
        <ActionBar>
          <Button variant="secondary" onClick={onClose}>
            {t('live.stay')}
          </Button>
          <Button type="submit" busy={going.busy}>
            {t('live.confirm')}
          </Button>
        </ActionBar>
      </Form>
    </Sheet>
  )
}
