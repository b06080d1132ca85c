import type { ReactNode } from 'react'
import type { WireItemFields } from '../../contract/console/catalog-fields.ts'
import {
  MAX_DESCRIPTION_LENGTH,
  MAX_ITEM_NAME_LENGTH,
  MAX_PHOTOS,
} from '../../domain/catalog/catalog-limits.ts'
import { MAX_QUANTITY } from '../../domain/limits.ts'
import { TextArea, TextField } from '../../ui/field.tsx'
import { type Tools, useTools } from '../context.ts'
import { NumberField } from '../kit/number-field.tsx'
import { PhotosField } from '../kit/photos-field.tsx'
import { FieldRow } from '../kit/section-page.tsx'
import { Switch } from '../kit/switch.tsx'
import type { Faults, PartProps } from '../kit/use-editor.ts'
import { Fold } from './fold.tsx'

export const BLANK_ITEM: WireItemFields = {
  name: '',
  description: '',
  photos: [],
  published: true,
  min_order: 0,
  max_order: 0,
  taxable: true,
  service_charged: true,
}

export function nameFault({ name }: { name: string }, t: Tools['t']): Faults {
  return { name: !name.trim() && t('field.required') }
}

export function itemFaults(item: WireItemFields, t: Tools['t']): Faults {
  return {
    ...nameFault(item, t),
    max_order: item.max_order > 0 && item.max_order < item.min_order && t('catalog.below_minimum'),
  }
}

export function NameField({ editor, hint }: PartProps<{ name: string }> & { hint?: string }): ReactNode {
  const { t } = useTools()
  return (
    <TextField
      label={t('catalog.name')}
      hint={hint}
      data-first-focus
      autoComplete="off"
      maxLength={MAX_ITEM_NAME_LENGTH}
      value={editor.draft.name}
      error={editor.faultOf('name')}
      onChange={({ target }) => editor.change({ name: target.value })}
    />
  )
}

export function PublishedSwitch({ editor: { draft, change } }: PartProps<WireItemFields>): ReactNode {
  const { t } = useTools()
  return (
    <Switch
      label={t('catalog.published')}
      checked={draft.published}
      onChange={(published) => change({ published })}
    />
  )
}

export function PresentationFold({ editor: { draft, change } }: PartProps<WireItemFields>): ReactNode {
  const { t } = useTools()
  return (
    <Fold title={t('catalog.presentation')}>
      <PhotosField
        label={t('catalog.photos')}
        hashes={draft.photos}
        max={MAX_PHOTOS}
        onChange={(photos) => change({ photos })}
      />
      <TextArea
        label={t('catalog.description')}
        rows={4}
        maxLength={MAX_DESCRIPTION_LENGTH}
        value={draft.description}
        onChange={({ target }) => change({ description: target.value })}
      />
    </Fold>
  )
}

export function LimitsFold({ editor: { draft, change, faultOf } }: PartProps<WireItemFields>): ReactNode {
  const { t } = useTools()
  return (
    <Fold title={t('catalog.limits')}>
      <FieldRow>
        {(['min_order', 'max_order'] as const).map((limit) => (
          <NumberField
            key={limit}
            label={t(`catalog.${limit}`)}
            placeholder={t('catalog.no_limit')}
            max={MAX_QUANTITY}
            value={draft[limit] || null}
            error={faultOf(limit)}
            onChange={(value) => change({ [limit]: value ?? 0 })}
          />
        ))}
      </FieldRow>
      <div>
        {(['taxable', 'service_charged'] as const).map((charge) => (
          <Switch
            key={charge}
            label={t(`catalog.${charge}`)}
            checked={draft[charge]}
            onChange={(isOn) => change({ [charge]: isOn })}
          />
        ))}
      </div>
    </Fold>
  )
}
