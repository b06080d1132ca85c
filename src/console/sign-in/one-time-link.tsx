import { type ReactNode, useEffect, useState } from 'react'
import { hasTag } from '../../contract/api-error.ts'
import type { WireStaff } from '../../contract/console/shift.ts'
import { readLink } from '../../contract/console/team.ts'
import { buttonClass } from '../../ui/button.tsx'
import { Page } from '../../ui/page.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { useRemote } from '../use-remote.ts'
import { ChoosePassword } from './choose-password.tsx'
import { SignUp } from './sign-up.tsx'

/** `#invite=…` makes a store's first owner, and `#password=…` lets somebody choose their password. */
function tokenInAddress(): string | undefined {
  return /^#(?:invite|password)=([\w-]{1,100})/.exec(location.hash)?.[1]
}

/** Also follows a link that is pasted into a console that is already open. */
export function useLinkToken(): [token: string | undefined, forget: () => void] {
  const [token, setToken] = useState(tokenInAddress)
  useEffect(() => {
    const follow = (): void => setToken(tokenInAddress())
    addEventListener('hashchange', follow)
    return () => removeEventListener('hashchange', follow)
  }, [])
  function forget(): void {
    history.replaceState(null, '', location.pathname)
    setToken(undefined)
  }
  return [token, forget]
}

export function OneTimeLink(props: { token: string; onDone: (member: WireStaff) => void }): ReactNode {
  const { t, call } = useTools()
  const link = useRemote(async () => (await call(readLink, { body: { token: props.token } })).data)
  return (
    <Page narrow>
      {hasTag(link.error, 'INVITE_NOT_FOUND') ? (
        <StateMessage icon="clock" title={t('link.dead_title')} body={t('link.dead_body')}>
          <a href="./" className={buttonClass('primary')}>
            {t('sign_in.submit')}
          </a>
        </StateMessage>
      ) : (
        <Loaded remote={link}>
          {({ email, store_name: store }) =>
            email === null ? (
              <SignUp {...props} store={store} />
            ) : (
              <ChoosePassword {...props} store={store} email={email} />
            )
          }
        </Loaded>
      )}
    </Page>
  )
}
