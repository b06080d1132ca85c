import { Fragment, type ReactNode, useId, useState } from 'react'
import type { ProductGroup } from '../../../domain/catalog/catalog.ts'
import { groupsQuery } from '../../entities/catalog/catalog-api.ts'
import { useApi, useOutletId, useTranslate } from '../../runtime/context.ts'
import { MoreRows } from '../../runtime/views/more-rows.tsx'
import { usePagedQuery } from '../../runtime/use-query.ts'
import { Button } from '../../../ui/button.tsx'
import { Choice } from '../../../ui/choice.tsx'
import { Muted } from '../../../ui/page.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import styles from './menu-tools.module.css'

interface CategorySheetProps {
  groupId: number | null
  onApply: (group: ProductGroup | undefined) => void
  onClose: () => void
}

export function CategorySheet({ groupId, onApply, onClose }: CategorySheetProps): ReactNode {
  const t = useTranslate()
  const name = useId()
  const list = usePagedQuery(groupsQuery(useApi(), useOutletId()))
  const [chosenId, setChosenId] = useState(groupId)
  const groups = list.data?.rows ?? []
  const chosen = groups.find((group) => group.id === chosenId)

  function branch(parentId: number | null): ReactNode[] {
    return groups
      .filter((group) => group.parentId === parentId)
      .map((group) => {
        const children = branch(group.id)
        return (
          <Fragment key={group.id}>
            <Choice
              type="radio"
              name={name}
              label={group.name}
              checked={group === chosen}
              onChange={() => setChosenId(group.id)}
            />
            {children.length > 0 && <div className={styles.subgroups}>{children}</div>}
          </Fragment>
        )
      })
  }

  const actions = (
    <>
      <Button variant="secondary" onClick={() => onApply(undefined)}>
        {t('common.reset')}
      </Button>
      <Button onClick={() => (chosen ? onApply(chosen) : onClose())}>{t('common.apply')}</Button>
    </>
  )
  return (
    <Sheet title={t('menu.category')} actions={actions} onClose={onClose}>
      <div className={styles.groups} role="radiogroup" aria-label={t('menu.category')}>
        {!list.data && !list.error && <RowsSkeleton rows={6} />}
        {list.data?.total === 0 && <Muted>{t('menu.no_categories')}</Muted>}
        {branch(null)}
        <MoreRows list={list} endless />
      </div>
    </Sheet>
  )
}
