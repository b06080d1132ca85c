import { type ReactNode, useId } from 'react'
import { type Locale, LOCALES } from '../../../domain/locale.ts'
import { ChatLink } from '../../shop/react/chat-link.tsx'
import { type ScreenProps, useCustomer, useTranslate, useView } from '../../shop/react/context.ts'
import { Link } from '../../shop/react/link.tsx'
import { Screen } from '../../shop/react/screen.tsx'
import { useOutlet } from '../../shop/react/use-outlet.ts'
import type { RouteName } from '../../shop/routing/routes.ts'
import { Button, buttonClass } from '../../ui/button.tsx'
import { Choice, ChoiceGroup } from '../../ui/choice.tsx'
import { Icon, type IconName } from '../../ui/icon.tsx'
import { ButtonRow, Card } from '../../ui/page.tsx'
import { pressableRow, Row, RowList } from '../../ui/row.tsx'
import { Tag } from '../../ui/tag.tsx'
import { useAction } from '../../ui/use-action.ts'
import styles from './account-page.module.css'

const LANGUAGE_NAMES: Record<Locale, string> = { en: 'English', id: 'Bahasa Indonesia' }

export function AccountPage({ menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { shop, locale, outlet: outletId } = useView()
  const customer = useCustomer()
  const outlet = useOutlet(outletId).data
  const languageField = useId()

  const signOut = useAction(async () => {
    const question = { title: t('account.log_out_title'), body: t('account.log_out_body'), destructive: true }
    if (!(await shop.questions.ask({ ...question, yes: t('account.log_out'), no: t('common.cancel') })))
      return
    await shop.session.signOut()
    shop.alerts.success(t('account.logged_out'))
  })

  const link = (name: RouteName, icon: IconName, title: string): ReactNode => (
    <li>
      <Link to={{ name }} className={pressableRow}>
        <Row before={<Icon name={icon} />} title={title} after={<Icon name="right" />} />
      </Link>
    </li>
  )
  const avatar = (
    <span className={styles.avatar}>
      <Icon name="user" />
    </span>
  )

  return (
    <Screen title={t('account.title')} up={menu} narrow>
      <Card>
        <Row
          before={avatar}
          title={customer?.name ?? t('account.visitor_title')}
          after={customer && <Tag>{t('account.guest')}</Tag>}
        >
          <span>{customer?.phone ?? t('account.visitor_body')}</span>
        </Row>
        {!customer && (
          <Link to={{ name: 'login' }} className={buttonClass('primary')}>
            {t('account.log_in')}
          </Link>
        )}
      </Card>
      <RowList>
        {customer && link('orders', 'receipt', t('order.list_title'))}
        {link('shopping_cart', 'bag', t('cart.title'))}
        {link('terms_conditions', 'info', t('terms.title'))}
        {link('about', 'store', t('about.title'))}
      </RowList>
      <ChoiceGroup legend={t('account.language')}>
        {LOCALES.map((each) => (
          <Choice
            key={each}
            type="radio"
            name={languageField}
            label={LANGUAGE_NAMES[each]}
            checked={each === locale}
            onChange={() =>
              void shop.language.choose(each).catch(() => shop.alerts.error(t('error.unreachable')))
            }
          />
        ))}
      </ChoiceGroup>
      <ButtonRow>
        {outlet && <ChatLink phone={outlet.whatsapp}>{t('account.chat')}</ChatLink>}
        {customer && (
          <Button variant="secondary" icon="out" onClick={() => signOut.run()}>
            {t('account.log_out')}
          </Button>
        )}
      </ButtonRow>
    </Screen>
  )
}
