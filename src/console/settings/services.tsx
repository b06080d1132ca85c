import type { ReactNode } from 'react'
import { listProviders, type WireProvider } from '../../contract/console/providers.ts'
import { Icon } from '../../ui/icon.tsx'
import { Notice } from '../../ui/notice.tsx'
import { Muted } from '../../ui/page.tsx'
import { pressableRow, Row, RowList } from '../../ui/row.tsx'
import { Tag } from '../../ui/tag.tsx'
import { useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { useRemote } from '../use-remote.ts'
import { providerWithId } from './providers.ts'

const TONES = { none: 'neutral', ready: 'success', wrong_mode: 'warning', unreadable: 'danger' } as const

export function ProviderState({ state }: Pick<WireProvider, 'state'>): ReactNode {
  const { t } = useTools()
  return <Tag tone={TONES[state]}>{t(`keys.state_${state}`)}</Tag>
}

export function Services(): ReactNode {
  const { t, call } = useTools()
  const providers = useRemote(() => call(listProviders, {}))
  return (
    <Loaded remote={providers}>
      {({ data, can_save }) => (
        <>
          <Muted>{t('keys.intro')}</Muted>
          {!can_save && <Notice tone="warning">{t('keys.no_secret')}</Notice>}
          <ProviderList saved={data} />
        </>
      )}
    </Loaded>
  )
}

export function ProviderList({ saved }: { saved: WireProvider[] }): ReactNode {
  const { locale } = useTools()
  return (
    <RowList>
      {saved.map(({ provider, state }) => (
        <li key={provider}>
          <a className={pressableRow} href={`#/settings/services/${provider}`}>
            <Row
              title={providerWithId(provider)?.purpose[locale] ?? provider}
              after={
                <>
                  <ProviderState state={state} />
                  <Icon name="right" />
                </>
              }
            >
              <span>{providerWithId(provider)?.name}</span>
            </Row>
          </a>
        </li>
      ))}
    </RowList>
  )
}
