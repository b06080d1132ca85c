import type { ReactNode } from 'react'
import type { WireEditedProduct } from '../../contract/console/products.ts'
import {
  MAX_ITEM_NAME_LENGTH,
  MAX_PHOTOS,
  MAX_SKU_LENGTH,
  MAX_STOCK,
  MAX_VARIANTS,
  MAX_WEIGHT_GRAMS,
} from '../../domain/catalog/catalog-limits.ts'
import { Button } from '../../ui/button.tsx'
import { Choice } from '../../ui/choice.tsx'
import { TextField } from '../../ui/field.tsx'
import { useShift, useTools } from '../context.ts'
import { NumberField } from '../kit/number-field.tsx'
import { PhotosField } from '../kit/photos-field.tsx'
import { FieldRow } from '../kit/section-page.tsx'
import { Switch } from '../kit/switch.tsx'
import type { Editor } from '../kit/use-editor.ts'
import { useOutlets } from '../kit/use-outlets.ts'
import { Fold } from './fold.tsx'
import { keyOf, MemberCard, withChanges } from './member-card.tsx'
import { PriceFields } from './price-fields.tsx'
import { BLANK_OFFER, blankVariant, type ProductDraft, type VariantDraft } from './product-draft.ts'
import styles from './catalog-forms.module.css'

interface VariantsProps {
  editor: Editor<ProductDraft>
  stored?: WireEditedProduct
}

function plainVariant({ variants: [first, second] }: ProductDraft): VariantDraft | undefined {
  return second || first?.name || first?.photos.length ? undefined : first
}

const changer =
  (editor: Editor<ProductDraft>, variant: VariantDraft) =>
  (changes: Partial<VariantDraft>): void =>
    editor.change(({ variants }) => ({ variants: withChanges(variants, variant, changes) }))

/** Just the price, for as long as the product is plain. */
export function VariantsField({ editor, stored }: VariantsProps): ReactNode {
  const { t } = useTools()
  const { outlets } = useShift().staff
  const { variants } = editor.draft
  const plain = plainVariant(editor.draft)
  const usual = variants.find((variant) => variant.is_default) ?? variants[0]

  const prices = (variant: VariantDraft): ReactNode => (
    <PriceFields
      offers={variant.offers}
      blank={BLANK_OFFER}
      showsFaults={Boolean(editor.faultOf('offers'))}
      onChange={(offers) => changer(editor, variant)({ offers })}
    />
  )
  const card = (variant: VariantDraft, index: number): ReactNode => {
    const change = changer(editor, variant)
    return (
      <MemberCard
        key={keyOf(variant)}
        title={t('catalog.variant_number', { number: index + 1 })}
        rows={variants}
        index={index}
        mayRemove={variants.length > 1}
        onRows={(rows) => editor.change({ variants: rows })}
      >
        <TextField
          label={t('catalog.variant_name')}
          placeholder={t('catalog.variant_name_hint')}
          autoComplete="off"
          maxLength={MAX_ITEM_NAME_LENGTH}
          value={variant.name}
          error={editor.faultOf(`name.${index}`)}
          onChange={({ target }) => change({ name: target.value })}
        />
        {prices(variant)}
        <Fold title={t('catalog.variant_details')}>
          <VariantDetails variant={variant} stored={stored} onChange={change} />
          <PhotosField
            label={t('catalog.photos')}
            hashes={variant.photos}
            max={MAX_PHOTOS}
            onChange={(photos) => change({ photos })}
          />
          <Choice
            type="radio"
            name="default-variant"
            label={t('catalog.default_variant')}
            checked={variant === usual}
            onChange={() =>
              editor.change({ variants: variants.map((each) => ({ ...each, is_default: each === variant })) })
            }
          />
        </Fold>
      </MemberCard>
    )
  }
  return (
    <>
      {plain ? prices(plain) : variants.map(card)}
      <div className={styles.links}>
        {variants.length < MAX_VARIANTS && (
          <Button
            variant="quiet"
            icon="plus"
            onClick={() => editor.change({ variants: [...variants, blankVariant(outlets)] })}
          >
            {t('catalog.add_variant')}
          </Button>
        )}
      </div>
    </>
  )
}

export function PlainDetailsFold({ editor, stored }: VariantsProps): ReactNode {
  const { t } = useTools()
  const plain = plainVariant(editor.draft)
  if (!plain) return null
  return (
    <Fold title={t('catalog.details')}>
      <VariantDetails variant={plain} stored={stored} onChange={changer(editor, plain)} />
    </Fold>
  )
}

interface VariantDetailsProps {
  variant: VariantDraft
  stored?: WireEditedProduct
  onChange: (changes: Partial<VariantDraft>) => void
}

function VariantDetails({ variant, stored, onChange }: VariantDetailsProps): ReactNode {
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
