import type { ReactNode } from 'react'
import { Button } from '../../ui/button.tsx'
import { useTools } from '../context.ts'
import { SectionPage, SubNav } from '../kit/section-page.tsx'

interface CatalogPageProps {
  address: string
  addLabel: string
  onAdd: () => void
  children: ReactNode
}

/** The frame that the catalogue's lists share. */
export function CatalogPage({ address, addLabel, onAdd, children }: CatalogPageProps): ReactNode {
  const { t } = useTools()
  const add = (
    <Button icon="plus" onClick={onAdd}>
      {addLabel}
    </Button>
  )
  return (
    <SectionPage title={t('nav.products')} actions={add}>
      <SubNav
        label={t('catalog.sub_pages')}
        current={address}
        links={[
          ['/products', t('nav.products')],
          ['/products/combos', t('catalog.combos')],
          ['/products/addons', t('catalog.addons')],
          ['/products/groups', t('catalog.groups')],
          ['/products/brands', t('catalog.brands')],
        ]}
      />
      {children}
    </SectionPage>
  )
}
