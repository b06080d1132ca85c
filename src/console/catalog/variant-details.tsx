import type { ReactNode } from 'react'
import type { WireEditedProduct } from '../../contract/console/products.ts'
import { MAX_SKU_LENGTH, MAX_STOCK, MAX_WEIGHT_GRAMS } from '../../domain/catalog/catalog-limits.ts'
import { TextField } from '../../ui/field.tsx'
import { useTools } from '../context.ts'
import { NumberField } from '../kit/number-field.tsx'
import { FieldRow } from '../kit/section-page.tsx'
import { Switch } from '../kit/switch.tsx'
import { useOutlets } from '../kit/use-outlets.ts'
import type { VariantDraft } from './product-draft.ts'

interface VariantDetailsProps {
  variant: VariantDraft
  stored?: WireEditedProduct
  onChange: (changes: Partial<VariantDraft>) => void
}

export function VariantDetails({ variant, stored, onChange }: VariantDetailsProps): ReactNode {
  const { t } = useTools()
  const outlets = useOutlets()
  const storedOffers = stored?.variants.find(({ id }) => id === variant.id)?.offers ?? []

  function tracking({ id, name: outlet }: (typeof outlets)[number]): ReactNode {
    const offer = variant.offers.find((each) => each.outlet_id === id)
    if (!offer) return null
    const wasTracked = storedOffers.some((each) => each.outlet_id === id && each.tracked)
    const change = (changes: Partial<typeof offer>): void =>
      onChange({ offers: variant.offers.map((each) => (each === offer ? { ...each, ...changes } : each)) })
    return (
      <div key={id}>
        <Switch
          label={t('catalog.track_at', { outlet })}
          detail={wasTracked && offer.tracked ? t('catalog.tracked_hint') : undefined}
          checked={offer.tracked}
          onChange={(tracked) => change({ tracked })}
        />
        {offer.tracked && !wasTracked && (
          <NumberField
            label={t('catalog.first_count', { outlet })}
            placeholder="0"
            max={MAX_STOCK}
            value={offer.first_count ?? null}
            onChange={(count) => change({ first_count: count ?? undefined })}
          />
        )}
      </div>
    )
  }

  return (
    <>
      <div>{outlets.map(tracking)}</div>
      <FieldRow>
        <TextField
          label={t('catalog.sku')}
          autoComplete="off"
          maxLength={MAX_SKU_LENGTH}
          value={variant.sku}
          onChange={({ target }) => onChange({ sku: target.value })}
        />
        <NumberField
          label={t('catalog.weight')}
          suffix="g"
          max={MAX_WEIGHT_GRAMS}
          value={variant.weight_grams || null}
          onChange={(grams) => onChange({ weight_grams: grams ?? 0 })}
        />
      </FieldRow>
    </>
  )
}
