import type { ReactNode } from 'react'
import { chooseGateway, type WireProvider } from '../../../contract/console/providers.ts'
import { Choice, ChoiceGroup } from '../../../ui/choice.tsx'
import { Muted } from '../../../ui/page.tsx'
import { useAction } from '../../../ui/use-action.ts'
import { useTools } from '../../context.ts'
import { Failure } from '../../kit/failure.tsx'
import { usePasswordPrompt } from '../../kit/use-password-prompt.tsx'
import { type Provider, providerWithId } from '../providers.ts'

interface GatewayChoiceProps {
  saved: WireProvider[]
  inUse: string | null
  onChange: () => Promise<void>
}

/** Which gateway takes new payments. A store sees it only once it has working keys for two. */
export function GatewayChoice({ saved, inUse, onChange }: GatewayChoiceProps): ReactNode {
  const { t, call, alerts } = useTools()
  const prompt = usePasswordPrompt()
  const gateways = saved
    .filter(({ state }) => state === 'ready')
    .flatMap(({ provider }) => providerWithId(provider) ?? [])
    .filter(({ isGateway }) => isGateway)
  const choosing = useAction(async ({ id, name }: Provider) => {
    const names = { name, before: providerWithId(inUse)?.name }
    const body = <Muted>{t('gateway.body', names)}</Muted>
    const reply = await prompt.ask(
      { title: t('gateway.title', names), body, yes: t('gateway.yes') },
      (password) => call(chooseGateway, { body: { gateway: id, password } }),
    )
    if (!reply) return
    await onChange()
    alerts.success(t('gateway.done', names))
  })
  if (gateways.length < 2) return null

  return (
    <>
      <ChoiceGroup legend={t('gateway.legend')}>
        {gateways.map((gateway) => (
          <Choice
            key={gateway.id}
            type="radio"
            name="gateway"
            label={gateway.name}
            checked={gateway.id === inUse}
            onChange={() => choosing.run(gateway)}
          />
        ))}
      </ChoiceGroup>
      <Muted small>{t('gateway.hint')}</Muted>
      <Failure error={choosing.error} />
      {prompt.sheet}
    </>
  )
}
