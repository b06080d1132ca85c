import type { ReactNode } from 'react'
import type { WireAddonGroupRow } from '../../contract/console/addon-groups.ts'
import type { WireBrand } from '../../contract/console/brands.ts'
import type { WireEditedGroup } from '../../contract/console/groups.ts'
import { MAX_RELATED_PRODUCTS } from '../../domain/catalog/catalog-limits.ts'
import { SPECIALS } from '../../domain/catalog/catalog.ts'
import { Choice, ChoiceGroup } from '../../ui/choice.tsx'
import { Muted } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { Chips, ToggleChip } from '../kit/chips.tsx'
import { ChosenField } from '../kit/chosen-field.tsx'
import { RecordSelect } from '../kit/record-select.tsx'
import { FieldRow } from '../kit/section-page.tsx'
import type { Editor } from '../kit/use-editor.ts'
import { Fold } from './fold.tsx'
import { GroupSelect } from './group-select.tsx'
import type { ProductDraft } from './product-draft.ts'

/** What a product can be linked to. */
export interface Links {
  groups: WireEditedGroup[]
  brands: WireBrand[]
  addonGroups: WireAddonGroupRow[]
}

interface LinkProps {
  editor: Editor<ProductDraft>
  links: Links
}

function toggled<Value>(values: Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value]
}

export function OrganiseFold({ editor: { draft, change }, links }: LinkProps): ReactNode {
  const { t } = useTools()
  return (
    <Fold title={t('catalog.organise')}>
      <FieldRow>
        <GroupSelect
          label={t('catalog.group')}
          noneLabel={t('catalog.none')}
          groups={links.groups}
          value={draft.group_id}
          onChange={(id) => change({ group_id: id })}
        />
        <RecordSelect
          label={t('catalog.brand')}
          noneLabel={t('catalog.none')}
          records={links.brands}
          value={draft.brand_id}
          onChange={(id) => change({ brand_id: id })}
        />
      </FieldRow>
      <ChoiceGroup legend={t('catalog.labels')}>
        <Chips>
          {SPECIALS.map((special) => {
            const isOn = draft.specials.includes(special)
            return (
              <ToggleChip
                key={special}
                active={isOn}
                icon={isOn ? 'check' : undefined}
                onClick={() => change({ specials: toggled(draft.specials, special) })}
              >
                {t(`catalog.special_${special}`)}
              </ToggleChip>
            )
          })}
        </Chips>
      </ChoiceGroup>
    </Fold>
  )
}

/** Shoppers see required groups first, and otherwise in the order that they were ticked. */
export function AddonsFold({ editor: { draft, change }, links: { addonGroups } }: LinkProps): ReactNode {
  const { t } = useTools()
  const chosen = draft.addon_group_ids
  return (
    <Fold title={t('catalog.addons')}>
      <div>
        {addonGroups.length === 0 && <Muted>{t('catalog.addons_none')}</Muted>}
        {addonGroups.map(({ id, name, addon_names: names }) => (
          <Choice
            key={id}
            type="checkbox"
            label={name}
            detail={names.join(', ')}
            after={chosen.length > 1 && chosen.includes(id) && `#${chosen.indexOf(id) + 1}`}
            checked={chosen.includes(id)}
            onChange={() => change({ addon_group_ids: toggled(chosen, id) })}
          />
        ))}
      </div>
    </Fold>
  )
}

export function RelatedFold({
  editor: { draft, change },
  id,
}: Pick<LinkProps, 'editor'> & { id?: number }): ReactNode {
  const { t } = useTools()
  return (
    <Fold title={t('catalog.related')}>
      <Muted>{t('catalog.related_hint')}</Muted>
      <ChosenField
        kind="product"
        label={t('catalog.related_label')}
        max={MAX_RELATED_PRODUCTS}
        except={id}
        ids={draft.related_product_ids ?? []}
        onChange={(ids) => change({ related_product_ids: ids })}
      />
    </Fold>
  )
}
