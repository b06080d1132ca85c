import type { ReactNode } from 'react'
import type { WireEditedCombo } from '../../contract/console/combos.ts'
import { MAX_CHOICES_PER_SLOT, MAX_SLOTS } from '../../domain/catalog/catalog-limits.ts'
import { MAX_QUANTITY } from '../../domain/limits.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import { ChoiceGroup } from '../../ui/choice.tsx'
import { STAR } from '../../ui/glyphs.ts'
import { Muted, Stack } from '../../ui/page.tsx'
import { useTools } from '../context.ts'
import { NumberField } from '../kit/number-field.tsx'
import styles from './catalog-forms.module.css'
import { MemberCard } from './member-card.tsx'

export type Slots = WireEditedCombo['slots']

interface SlotsFieldProps {
  slots: Slots
  error?: string
  onChange: (slots: Slots) => void
  /** Asks for a product for this slot. One past the last is a new slot. */
  onPick: (index: number) => void
}

export function SlotsField({ slots, error, onChange, onPick }: SlotsFieldProps): ReactNode {
  const { t } = useTools()
  const card = (slot: Slots[number], index: number): ReactNode => (
    <MemberCard
      key={index}
      title={t('catalog.slot_number', { number: index + 1 })}
      rows={slots}
      index={index}
      mayRemove
      onRows={onChange}
    >
      {slot.length > 1 && <Muted small>{t('catalog.slot_rule')}</Muted>}
      {slot.map((choice, position) => {
        const { name, quantity } = choice
        const others = slot.toSpliced(position, 1)
        return (
          <div key={choice.variant_id} className={styles.choice}>
            <NumberField
              label={t('catalog.quantity_of', { name })}
              min={1}
              max={MAX_QUANTITY}
              value={quantity || null}
              error={quantity === 0 ? t('field.required') : undefined}
              onChange={(typed) =>
                onChange(slots.with(index, slot.with(position, { ...choice, quantity: typed ?? 0 })))
              }
            />
            {position > 0 && (
              <IconButton
                icon={STAR}
                label={t('catalog.move_first', { name })}
                onClick={() => onChange(slots.with(index, [choice, ...others]))}
              />
            )}
            {others.length > 0 && (
              <IconButton
                icon="close"
                label={t('catalog.remove', { name })}
                onClick={() => onChange(slots.with(index, others))}
              />
            )}
          </div>
        )
      })}
      <div className={styles.links}>
        {slot.length < MAX_CHOICES_PER_SLOT && (
          <Button variant="quiet" onClick={() => onPick(index)}>
            {t('catalog.add_alternative')}
          </Button>
        )}
      </div>
    </MemberCard>
  )
  return (
    <ChoiceGroup legend={t('catalog.slots')} error={error}>
      <Stack>
        {slots.map(card)}
        {slots.length < MAX_SLOTS && (
          <Button variant="secondary" icon="plus" onClick={() => onPick(slots.length)}>
            {t('catalog.add_slot')}
          </Button>
        )}
      </Stack>
    </ChoiceGroup>
  )
}
