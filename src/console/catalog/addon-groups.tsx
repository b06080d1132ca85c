import type { ReactNode } from 'react'
import { browseAddonGroups } from '../../contract/console/addon-groups.ts'
import { pressableRow, Row, RowList } from '../../ui/row.tsx'
import { StateMessage } from '../../ui/state-message.tsx'
import { Tag } from '../../ui/tag.tsx'
import { useTools } from '../context.ts'
import { Loaded } from '../kit/loaded.tsx'
import { go } from '../kit/address.ts'
import { useRemote } from '../use-remote.ts'
import { CatalogPage } from './catalog-page.tsx'

const LIST = '/products/addons'

export function AddonGroups(): ReactNode {
  const { t, call } = useTools()
  const list = useRemote(() => call(browseAddonGroups, {}))
  return (
    <CatalogPage address={LIST} addLabel={t('catalog.new_addon_group')} onAdd={() => go(`${LIST}/new`)}>
      <Loaded remote={list}>
        {({ data }) =>
          data.length === 0 ? (
            <StateMessage
              icon="plus"
              title={t('catalog.addons_empty')}
              body={t('catalog.addons_empty_body')}
            />
          ) : (
            <RowList>
              {data.map(({ id, name, addon_names: names, product_count: count }) => (
                <li key={id}>
                  <a className={pressableRow} href={`#${LIST}/${id}`}>
                    <Row title={name} after={<Tag>{t('catalog.product_count', { count })}</Tag>}>
                      <span>{names.join(', ')}</span>
                    </Row>
                  </a>
                </li>
              ))}
            </RowList>
          )
        }
      </Loaded>
    </CatalogPage>
  )
}
