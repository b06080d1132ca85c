import type { ReactNode } from 'react'
import { type Locale, LOCALES } from '../../../domain/locale.ts'
import { formatPhone } from '../../../domain/phone-format.ts'
import { Button, buttonLook } from '../../../ui/button.tsx'
import { ChoiceGroup } from '../../../ui/choice.tsx'
import { EDIT, LOG_OUT } from '../../../ui/glyphs.ts'
import { Icon, type IconName } from '../../../ui/icon.tsx'
import { ButtonRow, Card, Muted } from '../../../ui/page.tsx'
import { Radios } from '../../../ui/radios.tsx'
import { pressableRow, Row, RowList } from '../../../ui/row.tsx'
import { Tag } from '../../../ui/tag.tsx'
import { useAction } from '../../../ui/use-action.ts'
import { forgetShopper } from '../../entities/checkout/forget-shopper.ts'
import { useOutlet } from '../../entities/outlet/use-outlet.ts'
import { useCustomer } from '../../entities/session/use-customer.ts'
import { type ScreenProps, usePrivate, useShop, useTranslate, useView } from '../../runtime/context.ts'
import { via } from '../../runtime/routing/guard.ts'
import type { Route, RouteName } from '../../runtime/routing/routes.ts'
import { ChatLink } from '../../runtime/views/chat-link.tsx'
import { Link } from '../../runtime/views/link.tsx'
import { Screen } from '../../runtime/views/screen.tsx'
import { Avatar } from './avatar.tsx'
import { Points } from './points.tsx'
import { useAccountSettings } from './use-account-settings.ts'
import { useFreshCustomer } from './use-fresh-customer.ts'
import styles from './account-page.module.css'

const LANGUAGE_NAMES: Record<Locale, string> = { en: 'English', id: 'Bahasa Indonesia' }

const HERE: Route = { name: 'account_detail' }

export function AccountPage({ menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { shop, locale, outlet: outletId, recoverCode } = useView()
  const customer = useCustomer()
  const outlet = useOutlet(outletId).data
  useFreshCustomer()

  const signOut = useAction(async () => {
    const isGuest = shop.session.$role.get() === 'guest'
    const agreed = await shop.questions.ask({
      title: t('account.log_out_title'),
      body: t(isGuest ? 'account.log_out_guest' : 'account.log_out_member'),
      yes: t('account.log_out'),
      no: t('common.cancel'),
      destructive: isGuest,
    })
    if (!agreed) return
    await shop.session.signOut()
    forgetShopper(shop.storage)
    shop.alerts.success(t('account.logged_out'))
  })

  const link = (name: RouteName, icon: IconName, title: string): ReactNode => (
    <li>
      <Link to={{ name }} className={pressableRow}>
        <Row before={<Icon name={icon} />} title={title} after={<Icon name="right" />} />
      </Link>
    </li>
  )

  return (
    <Screen title={t('account.title')} up={menu} narrow>
      <Identity />
      <Points />
      <RowList>
        {customer && link('orders', 'receipt', t('order.list_title'))}
        {link('shopping_cart', 'bag', t('cart.title'))}
        {customer && link('profile', 'user', t('profile.title'))}
        {customer && link('address', 'pin', t('account.addresses'))}
        {link('terms_conditions', 'info', t('terms.title'))}
        {link('about', 'store', t('about.title'))}
      </RowList>
      <ChoiceGroup legend={t('account.language')}>
        <Radios
          options={LOCALES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          value={locale}
          onChange={(chosen) =>
            void shop.language.choose(chosen).catch(async () => {
              await recoverCode(shop.language)
              shop.alerts.error(t('error.unreachable'))
            })
          }
        />
      </ChoiceGroup>
      <ButtonRow>
        {outlet && <ChatLink phone={outlet.whatsapp}>{t('account.chat')}</ChatLink>}
        {customer && (
          <Button variant="secondary" icon={LOG_OUT} onClick={() => signOut.run()}>
            {t('account.log_out')}
          </Button>
        )}
      </ButtonRow>
    </Screen>
  )
}

/** Who is signed in, and for anyone but a member, the ways to become one. */
function Identity(): ReactNode {
  const t = useTranslate()
  const customer = useCustomer()
  const role = usePrivate(useShop().session.$role, 'visitor')
  const canRegister = useAccountSettings().data?.channels.length !== 0
  const suggestsRegistering = role === 'guest' && canRegister
  const edit = customer && (
    <Link to={{ name: 'profile' }} className={styles.edit} aria-label={t('account.edit_profile')}>
      <Icon name={EDIT} />
    </Link>
  )
  return (
    <Card>
      <Row before={<Avatar />} title={customer?.name ?? t('account.visitor_title')} after={edit}>
        <span>
          {customer ? formatPhone(customer.phone) : t('account.visitor_body')}{' '}
          {role === 'guest' && <Tag>{t('account.guest')}</Tag>}
        </span>
        {customer?.email && <span className={styles.email}>{customer.email}</span>}
      </Row>
      {suggestsRegistering && <Muted small>{t('account.guest_prompt')}</Muted>}
      {role !== 'member' && (
        <ButtonRow>
          <Link to={via('login', HERE)} {...buttonLook(suggestsRegistering ? 'secondary' : 'primary')}>
            {t('account.log_in')}
          </Link>
          {canRegister && (
            <Link to={via('register', HERE)} {...buttonLook(suggestsRegistering ? 'primary' : 'secondary')}>
              {t('register.title')}
            </Link>
          )}
        </ButtonRow>
      )}
    </Card>
  )
}
