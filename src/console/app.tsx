import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { getStaff, staffLogout, type WireStaff } from '../contract/console.ts'
import { AlertSpot } from '../storefront/ui/alert-spot.tsx'
import { createAlerts } from '../storefront/ui/alerts.ts'
import { Button, IconButton } from '../storefront/ui/button.tsx'
import { Page } from '../storefront/ui/page.tsx'
import { RowsSkeleton } from '../storefront/ui/skeleton.tsx'
import { StateMessage } from '../storefront/ui/state-message.tsx'
import { Tag } from '../storefront/ui/tag.tsx'
import { brandCss, Theme, useKit } from '../storefront/ui/theme.tsx'
import styles from './app.module.css'
import { Board } from './board/board.tsx'
import { createTools, ToolsContext, useTools } from './context.ts'
import { SignIn } from './sign-in/sign-in.tsx'
import { SignUp } from './sign-in/sign-up.tsx'
import { useLocale } from './use-locale.ts'
import { useRemote } from './use-remote.ts'

export function App(): ReactNode {
  const [locale, setLocale] = useLocale()
  const [alerts] = useState(createAlerts)
  const tools = useMemo(() => createTools(locale), [locale])
  const other = locale === 'en' ? 'id' : 'en'
  const languageButton = (
    <Button variant="quiet" icon="globe" lang={other} onClick={() => setLocale(other)}>
      {other === 'id' ? 'Indonesia' : 'English'}
    </Button>
  )
  return (
    <ToolsContext value={tools}>
      <Theme theme="light" lang={locale} kit={{ alerts, closeLabel: tools.t('common.close') }}>
        <Console languageButton={languageButton} />
        <AlertSpot />
      </Theme>
    </ToolsContext>
  )
}

function Console({ languageButton }: { languageButton: ReactNode }): ReactNode {
  const { t, call, describe } = useTools()
  const { alerts } = useKit()
  const { data: staff, error, reload, set } = useRemote(async () => (await call(getStaff, {})).data)
  const [invite, setInvite] = useState(() => new URLSearchParams(location.hash.slice(1)).get('invite'))
  useBrand(staff?.store)

  function signedUp(owner: WireStaff): void {
    history.replaceState(null, '', location.pathname)
    setInvite(null)
    set(owner)
  }

  const signOut = (): Promise<void> =>
    call(staffLogout, {}).then(
      () => set(null),
      (failure: unknown) => alerts.error(describe(failure)),
    )

  return (
    <>
      <header className={styles.bar}>
        <h1>{staff?.store.name ?? 'Etalase'}</h1>
        {staff?.store.mode === 'test' && <Tag tone="warning">{t('common.test_mode')}</Tag>}
        <div className={styles.tools}>
          {languageButton}
          {staff && (
            <IconButton
              icon="out"
              label={t('sign_in.out', staff)}
              title={t('sign_in.out', staff)}
              onClick={() => void signOut()}
            />
          )}
        </div>
      </header>
      <main className={styles.main}>
        {invite && <SignUp token={invite} onDone={signedUp} />}
        {!invite && staff && <Board staff={staff} onSignedOut={() => set(null)} />}
        {!invite && staff === null && <SignIn onDone={set} />}
        {!invite && staff === undefined && (
          <Page narrow>
            {error ? (
              <StateMessage icon="alert" title={t('error.title')} body={describe(error)} urgent>
                <Button onClick={reload}>{t('common.retry')}</Button>
              </StateMessage>
            ) : (
              <RowsSkeleton label={t('common.loading')} />
            )}
          </Page>
        )}
      </main>
    </>
  )
}

function useBrand(store: WireStaff['store'] | undefined): void {
  useEffect(() => {
    const sheet = new CSSStyleSheet()
    if (store)
      sheet.replaceSync(
        brandCss(':root', { primaryColor: store.primary_color, accentColor: store.accent_color }),
      )
    document.adoptedStyleSheets = [sheet]
  }, [store])
}
