import type { ReactNode } from 'react'
import { formatPhone } from '../../../../domain/phone-format.ts'
import { Icon } from '../../../../ui/icon.tsx'
import { Card, Muted } from '../../../../ui/page.tsx'
import { Thumbnail } from '../../../../ui/picture.tsx'
import { LinkItem } from '../../../../ui/row-items.tsx'
import { pressableRow, Row, RowList } from '../../../../ui/row.tsx'
import { RowsSkeleton } from '../../../../ui/skeleton.tsx'
import { outletsQuery } from '../../../entities/outlet/outlet-api.ts'
import { type ScreenProps, useApi, useStoreInfo, useTranslate } from '../../../runtime/context.ts'
import { mapLink } from '../../../../domain/places/map-link.ts'
import { usePagedQuery } from '../../../runtime/use-query.ts'
import { MoreRows } from '../../../runtime/views/more-rows.tsx'
import { Screen } from '../../../runtime/views/screen.tsx'

export function About({ menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const store = useStoreInfo()
  const outlets = usePagedQuery(outletsQuery(useApi()))
  const contacts = [
    { label: t('about.phone'), value: formatPhone(store.phone), href: `tel:${store.phone}` },
    { label: t('about.email'), value: store.email, href: `mailto:${store.email}` },
  ].filter(({ value }) => value)

  return (
    <Screen title={t('about.title')} up={menu} narrow>
      <Row before={<Thumbnail photo={store.logo} fallback="store" />} title={store.name}>
        <span>{t('outlet.count', { count: store.outletCount })}</span>
      </Row>
      {store.description && <Muted>{store.description}</Muted>}
      {contacts.length > 0 && (
        <Card title={t('about.contact')}>
          <RowList>
            {contacts.map(({ label, value, href }) => (
              <LinkItem key={label} href={href} title={value} after={<Icon name="right" />}>
                <span>{label}</span>
              </LinkItem>
            ))}
          </RowList>
        </Card>
      )}
      <Card title={t('about.outlets')}>
        {!outlets.data && !outlets.error && <RowsSkeleton />}
        <RowList>
          {outlets.data?.rows.map((outlet) => (
            <li key={outlet.id}>
              <a href={mapLink(outlet)} target="_blank" rel="noreferrer" className={pressableRow}>
                <Row title={outlet.name} after={<Icon name="pin" />}>
                  <span>{outlet.address}</span>
                </Row>
              </a>
            </li>
          ))}
        </RowList>
        <MoreRows list={outlets} />
      </Card>
    </Screen>
  )
}
