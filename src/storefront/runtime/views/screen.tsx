import { createContext, type ReactNode, use } from 'react'
import { IconButton } from '../../../ui/button.tsx'
import { Page, PageHeader } from '../../../ui/page.tsx'
import { type Route, ROUTES } from '../routing/routes.ts'
import { useShop, useTranslate, useView } from '../context.ts'

/** Where a screen is shown: inline in its element, or in a sheet, which it must offer to close. */
export const PlaceContext = createContext<{ route: Route; inSheet: boolean } | null>(null)

interface ScreenProps {
  title: string
  /** The screen above this one. */
  up?: Route
  /** For a screen whose own content has the heading. */
  plainTitle?: boolean
  actions?: ReactNode
  narrow?: boolean
  children: ReactNode
}

export function Screen({ title, up, plainTitle, actions, narrow, children }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { shop, fullPage } = useView()
  const place = use(PlaceContext)
  // In an embed, "back" never leaves the element: the page around it has its own ways of getting about.
  const staysHere = up && place && ROUTES[up.name].area === ROUTES[place.route.name].area
  const back = up && (fullPage || staysHere) && (
    <IconButton
      icon="back"
      label={t('common.back')}
      onClick={() => shop.router.navigate(up, { back: true })}
    />
  )
  return (
    <Page narrow={narrow}>
      <PageHeader title={title} plainTitle={plainTitle} before={back}>
        {actions}
        <CloseSheetButton />
      </PageHeader>
      {children}
    </Page>
  )
}

export function CloseSheetButton(): ReactNode {
  const t = useTranslate()
  const { router } = useShop()
  return (
    use(PlaceContext)?.inSheet && (
      <IconButton icon="close" label={t('common.close')} onClick={router.closeSheet} />
    )
  )
}
