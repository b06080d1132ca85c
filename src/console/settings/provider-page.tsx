import { type ReactNode, useState } from 'react'
import {
  type ConnectionOutcome,
  listProviders,
  removeKeys,
  testKeys,
  type WireProvider,
} from '../../contract/console/providers.ts'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/notice.tsx'
import { ButtonRow, Card, Muted } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useShift, useTools } from '../context.ts'
import { CopyField } from '../kit/copy-field.tsx'
import { Failure } from '../kit/failure.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { SectionPage } from '../kit/section-page.tsx'
import { usePasswordPrompt } from '../kit/use-password-prompt.tsx'
import { useRemote } from '../use-remote.ts'
import { CourierSetup } from './courier-setup.tsx'
import { KeysForm } from './keys-form.tsx'
import { ProviderState } from './services.tsx'
import { WhatsappTemplates } from './whatsapp-templates.tsx'
import type { Provider } from './providers.ts'

export function ProviderPage({ provider }: { provider: Provider }): ReactNode {
  const { t, call, locale } = useTools()
  const { store } = useShift().staff
  async function load(): Promise<{ saved: WireProvider; canSave: boolean }> {
    const { data, can_save } = await call(listProviders, {})
    const saved = data.find((each) => each.provider === provider.id)
    if (!saved) throw new Error(`The server does not know ${provider.id}`)
    return { saved, canSave: can_save }
  }
  const remote = useRemote(load)

  return (
    <SectionPage
      title={provider.name}
      up={provider.isGateway ? '/settings/payments' : '/settings/services'}
      actions={remote.data && <ProviderState state={remote.data.saved.state} />}
    >
      <Loaded remote={remote}>
        {({ saved, canSave }) => {
          const onChange = (changed: WireProvider): void => remote.set({ saved: changed, canSave })
          return (
            <>
              <Muted>{provider.about[locale]}</Muted>
              {provider.isGateway && store.currency_id !== 'IDR' && (
                <Notice tone="warning">{t('keys.rupiah_only')}</Notice>
              )}
              {saved.state === 'wrong_mode' && (
                <Notice tone="warning">{t(`keys.wrong_in_${store.mode}`)}</Notice>
              )}
              {saved.state === 'unreadable' && <Notice tone="danger">{t('keys.unreadable')}</Notice>}
              {saved.state !== 'none' && (
                <SavedKeys key={saved.version} provider={provider} saved={saved} onChange={onChange} />
              )}
              {provider.id === 'biteship' && <CourierSetup />}
              {provider.id === 'whatsapp' && <WhatsappTemplates fields={provider.fields} />}
              {saved.webhook_url && provider.hook && (
                <CopyField
                  label={t('keys.webhook')}
                  hint={provider.hook.hint[locale]}
                  text={saved.webhook_url}
                />
              )}
              {canSave ? (
                <KeysForm
                  provider={provider}
                  saved={saved}
                  latest={async () => (await load()).saved}
                  onChange={onChange}
                />
              ) : (
                <Notice tone="warning">{t('keys.no_secret')}</Notice>
              )}
            </>
          )
        }}
      </Loaded>
    </SectionPage>
  )
}

function SavedKeys({
  provider: { name, isGateway },
  saved,
  onChange,
}: {
  provider: Provider
  saved: WireProvider
  onChange: (saved: WireProvider) => void
}): ReactNode {
  const { t, call, askFirst, alerts } = useTools()
  const prompt = usePasswordPrompt()
  const params = { provider: saved.provider }
  const [outcome, setOutcome] = useState<ConnectionOutcome>()
  const testing = useAction(async () => {
    setOutcome(undefined)
    setOutcome((await call(testKeys, { params })).data.outcome)
  })
  const removing = useAction(async () => {
    const question = {
      title: t('keys.remove_title', { name }),
      body: t(isGateway ? 'gateway.remove_body' : 'keys.remove_body'),
      yes: t('keys.remove'),
    }
    const remove = (password?: string): Promise<{ data: WireProvider }> =>
      call(removeKeys, { params, body: { password } })
    const reply = isGateway
      ? await prompt.ask({ ...question, body: <Muted>{question.body}</Muted>, destructive: true }, remove)
      : (await askFirst(question)) && (await remove())
    if (!reply) return
    onChange(reply.data)
    alerts.success(t('keys.removed'))
  })
  const error = testing.error ?? removing.error

  return (
    <Card title={t('keys.saved_title')}>
      {saved.state !== 'unreadable' && (
        <Muted small>{t(saved.testable ? 'keys.test_hint' : 'keys.no_test')}</Muted>
      )}
      <div aria-live="polite">
        {outcome && (
          <Notice
            tone={outcome === 'accepted' ? 'success' : 'warning'}
            icon={outcome === 'accepted' ? 'check' : 'alert'}
          >
            {t(`keys.test_${outcome}`, { name })}
          </Notice>
        )}
      </div>
      <Failure error={error} />
      <ButtonRow>
        {saved.testable && (
          <Button variant="secondary" busy={testing.busy} onClick={() => testing.run()}>
            {t('keys.test')}
          </Button>
        )}
        <Button variant="quiet" busy={removing.busy} onClick={() => removing.run()}>
          {t('keys.remove')}
        </Button>
      </ButtonRow>
      {prompt.sheet}
    </Card>
  )
}
