import { type ReactNode, useState } from 'react'
import { findCatalogNames, MAX_NAMES_FOUND } from '../../contract/console/catalog-names.ts'
import { findMemberNames } from '../../contract/console/customers.ts'
import { MAX_CHOSEN } from '../../contract/console/promotions.ts'
import { MAX_SEARCH_LENGTH } from '../../domain/limits.ts'
import { Button, Chip } from '../../ui/button.tsx'
import { Choice } from '../../ui/choice.tsx'
import { TextField } from '../../ui/field.tsx'
import { Muted } from '../../ui/page.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { type Tools, useTools } from '../context.ts'
import { Chips } from './chips.tsx'
import { Failure } from './failure.tsx'
import { Loaded } from './loaded.tsx'
import { useRemote } from '../use-remote.ts'
import styles from './chosen-field.module.css'

type Kind = 'product' | 'combo' | 'group' | 'brand' | 'member' | 'type'

interface ChosenFieldProps {
  kind: Kind
  ids: number[]
  onChange: (ids: number[]) => void
  /** In place of the kind's name. */
  label?: string
  max?: number
  /** One that is never offered. */
  except?: number
}

async function findNames(
  call: Tools['call'],
  kind: Kind,
  wanted: { ids: string } | { search: string },
): Promise<{ id: number; name: string }[]> {
  const reply =
    kind === 'member' || kind === 'type'
      ? call(findMemberNames, { query: { kind, ...wanted } })
      : call(findCatalogNames, { query: { kind, ...wanted } })
  return (await reply).data
}

/** Some out of what may be thousands. The server does the searching. */
export function ChosenField(props: ChosenFieldProps): ReactNode {
  const { kind, ids, onChange } = props
  const { t, call } = useTools()
  const [isOpen, setOpen] = useState(false)
  const names = useRemote(
    async () => {
      const found = ids.length > 0 ? await findNames(call, kind, { ids: ids.join() }) : []
      return new Map(ids.map((id) => [id, found.find((each) => each.id === id)?.name ?? null]))
    },
    ids.join(),
    { keepsRows: true },
  )
  const nameOf = (id: number): string =>
    names.data?.has(id) ? (names.data.get(id) ?? t('promotions.gone')) : '…'
  const label = props.label ?? t(`promotions.kind_${kind}`)

  return (
    <fieldset aria-label={label}>
      <div className={styles.heading}>
        {label}
        <Button
          variant="quiet"
          icon="plus"
          aria-label={`${t('promotions.choose')}: ${label}`}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          {t('promotions.choose')}
        </Button>
      </div>
      <Chips>
        {ids.map((id) => (
          <Chip
            key={id}
            icon="close"
            active
            aria-label={t('catalog.remove', { name: nameOf(id) })}
            onClick={() => onChange(ids.filter((other) => other !== id))}
          >
            {nameOf(id)}
          </Chip>
        ))}
      </Chips>
      <Failure error={names.error} onRetry={names.reload} />
      {isOpen && <Picker {...props} label={label} onClose={() => setOpen(false)} />}
    </fieldset>
  )
}

interface PickerProps extends ChosenFieldProps {
  label: string
  onClose: () => void
}

function Picker({ kind, ids, label, max = MAX_CHOSEN, except, onChange, onClose }: PickerProps): ReactNode {
  const { t, call } = useTools()
  const [search, setSearch] = useState('')
  const remote = useRemote(() => findNames(call, kind, { search }), search, { keepsRows: true })
  const isFull = ids.length >= max
  return (
    <Sheet
      title={label}
      size="tall"
      onClose={onClose}
      actions={<Button onClick={onClose}>{t('promotions.done', { number: ids.length })}</Button>}
    >
      <TextField
        label={t('promotions.find')}
        hint={isFull ? t('promotions.full', { max }) : undefined}
        type="search"
        maxLength={MAX_SEARCH_LENGTH}
        data-first-focus
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        // The sheet is inside a form, which Enter would save.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Loaded remote={remote}>
        {(found) => (
          <div>
            {found
              .filter(({ id }) => id !== except)
              .map(({ id, name }) => (
                <Choice
                  key={id}
                  type="checkbox"
                  label={name}
                  checked={ids.includes(id)}
                  disabled={isFull && !ids.includes(id)}
                  onChange={({ target }) =>
                    onChange(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
                  }
                  onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
                />
              ))}
            {found.length === 0 && <Muted>{t('promotions.nothing_found')}</Muted>}
            {found.length === MAX_NAMES_FOUND && <Muted small>{t('common.more_found')}</Muted>}
          </div>
        )}
      </Loaded>
    </Sheet>
  )
}
