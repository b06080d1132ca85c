import type { ReactNode } from 'react'
import { getGoods, listUnreadyOutlets } from '../../contract/console/couriers.ts'
import { Icon } from '../../ui/icon.tsx'
import { Card } from '../../ui/page.tsx'
import { pressableRow, Row, RowList } from '../../ui/row.tsx'
import { useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { useRemote } from '../use-remote.ts'

/** What Biteship needs besides its keys. */
export function CourierSetup(): ReactNode {
  const { t, call, locale } = useTools()
  const remote = useRemote(async () => {
    const [goods, unready] = await Promise.all([call(getGoods, {}), call(listUnreadyOutlets, {})])
    return { goods: goods.data, unready: unready.data }
  })
  const list = (texts: string[]): string => new Intl.ListFormat(locale).format(texts)

  return (
    <Loaded remote={remote}>
      {({ goods, unready }) => {
        const kinds = new Set([goods.kind, ...goods.groups.flatMap(({ kind }) => kind ?? [])])
        return (
          <Card title={t('couriers.setup')}>
            <RowList>
              <li>
                <a className={pressableRow} href="#/settings/services/biteship/goods">
                  <Row before={<Icon name="bag" />} title={t('goods.title')} after={<Icon name="right" />}>
                    <span>{[...kinds].map((kind) => t(`goods.${kind}`)).join(' · ')}</span>
                  </Row>
                </a>
              </li>
              {unready.map(({ id, name, missing }) => {
                const hasDrivers = missing.every((need) => need === 'postal_code')
                const needs = list(missing.map((need) => t(`couriers.need_${need}`)))
                return (
                  <li key={id}>
                    <a className={pressableRow} href={`#/outlets/${id}`}>
                      <Row before={<Icon name="alert" />} title={name} after={<Icon name="right" />}>
                        <span>
                          {hasDrivers ? t('couriers.no_postal_code') : t('couriers.off', { needs })}
                        </span>
                      </Row>
                    </a>
                  </li>
                )
              })}
            </RowList>
          </Card>
        )
      }}
    </Loaded>
  )
}
