import type { ReactNode } from 'react'
import { removePerson, resetPerson, type WirePerson } from '../../contract/console/team.ts'
import { Button } from '../../ui/button.tsx'
import { ButtonRow, Card } from '../../ui/page.tsx'
import { useAction } from '../../ui/use-action.ts'
import { useTools } from '../context.ts'
import { unlessGone } from '../kit/delete-button.tsx'
import { Failure } from '../kit/failure.tsx'
import { useKeyedCall } from '../kit/use-keyed-call.ts'
import { go } from '../kit/address.ts'
import type { IssuedLink } from './link-sheet.tsx'

interface PersonAccessProps {
  person: WirePerson
  onLink: (link: IssuedLink) => void
  onRemoved: () => void
}

export function PersonAccess({ person, onLink, onRemoved }: PersonAccessProps): ReactNode {
  const { t, askFirst, alerts } = useTools()
  const call = useKeyedCall()
  const params = { id: person.id }
  const agrees = (action: 'reset' | 'remove'): Promise<boolean> =>
    askFirst({
      title: t(`team.${action}_title`, person),
      body: t(`team.${action}_body`),
      yes: t(`team.${action}`),
    })

  const reset = useAction(async () => {
    if (!person.has_password || (await agrees('reset'))) onLink(await call(resetPerson, { params }))
  })
  const remove = useAction(async () => {
    if (!(await agrees('remove'))) return
    await call(removePerson, { params }).catch(unlessGone)
    alerts.success(t('team.removed', person))
    onRemoved()
    go('/team')
  })

  const error = remove.error ?? reset.error
  return (
    <Card title={t('team.access')}>
      <ButtonRow>
        <Button variant="secondary" busy={reset.busy} onClick={() => reset.run()}>
          {t(person.has_password ? 'team.reset' : 'team.new_link')}
        </Button>
        <Button variant="secondary" icon="trash" busy={remove.busy} onClick={() => remove.run()}>
          {t('team.remove')}
        </Button>
      </ButtonRow>
      <Failure error={error} />
    </Card>
  )
}
