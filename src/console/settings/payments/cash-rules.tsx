import { type ReactNode, useState } from 'react'
import { getCashRules, setCashRule, type WireOutletCash } from '../../../contract/console/payment-methods.ts'
import { CASH_PAYERS, CASH_PLACES, type CashPayers, type CashPlace } from '../../../domain/fulfilment/cash.ts'
import { Notice } from '../../../ui/notice.tsx'
import { Card, Muted } from '../../../ui/page.tsx'
import { useAction } from '../../../ui/use-action.ts'
import { useTools } from '../../context.ts'
import { Failure } from '../../kit/failure.tsx'
import { Loaded } from '../../kit/loaded.tsx'
import { OptionField } from '../../kit/option-field.tsx'
import { RecordSelect } from '../../kit/record-select.tsx'
import { FieldRow } from '../../kit/section-page.tsx'
import { useRemote } from '../../use-remote.ts'

export function CashRules({ hasOtherMethod }: { hasOtherMethod: (outletId: number) => boolean }): ReactNode {
  const { t, call } = useTools()
  const remote = useRemote(async () => (await call(getCashRules, {})).data)
  const [outletId, setOutletId] = useState<number | null>(null)

  function rules(outlets: WireOutletCash[]): ReactNode {
    if (outlets.length === 0) return <Muted small>{t('cash.no_outlet')}</Muted>
    const shown = outlets.filter((each) => (outletId ?? each.outlet_id) === each.outlet_id)
    const cashOnly = outlets.filter((each) => !hasOtherMethod(each.outlet_id))
    return (
      <>
        <Muted small>{t('cash.about')}</Muted>
        {outlets.length > 1 && (
          <RecordSelect
            label={t('cash.outlet')}
            noneLabel={t('cash.every_outlet')}
            records={outlets.map(({ outlet_id: id, name }) => ({ id, name }))}
            value={outletId}
            onChange={setOutletId}
          />
        )}
        <FieldRow>
          {CASH_PLACES.map((place) => (
            <Rule
              key={`${place} ${outletId}`}
              place={place}
              outletId={outletId}
              outlets={shown}
              onSaved={remote.set}
            />
          ))}
        </FieldRow>
        {CASH_PLACES.map((place) => (
          <Stranded key={place} place={place} outlets={cashOnly} />
        ))}
      </>
    )
  }

  return (
    <Card title={t('cash.title')}>
      <Loaded remote={remote}>{rules}</Loaded>
    </Card>
  )
}

interface PlaceProps {
  place: CashPlace
  outlets: WireOutletCash[]
}

interface RuleProps extends PlaceProps {
  outletId: number | null
  onSaved: (outlets: WireOutletCash[]) => void
}

function Rule({ place, outlets, outletId, onSaved }: RuleProps): ReactNode {
  const { t, call, alerts } = useTools()
  const [only, ...others] = new Set(outlets.map(({ cash }) => cash[place]))
  const saved = only && others.length === 0 ? only : 'mixed'
  const [asked, setAsked] = useState<typeof saved>(saved)
  const saving = useAction(async (payers: CashPayers | 'mixed') => {
    if (payers === 'mixed') return
    setAsked(payers)
    onSaved((await call(setCashRule, { body: { outlet_id: outletId, place, payers } })).data)
    alerts.success(t('common.saved'))
  })
  const choices = saved === 'mixed' ? ([saved, ...CASH_PAYERS] as const) : CASH_PAYERS
  return (
    <div>
      <OptionField
        label={t(`cash.${place}`)}
        options={choices.map((each) => [each, t(`cash.${each}`)])}
        value={saving.busy ? asked : saved}
        onChange={saving.run}
      />
      <Failure error={saving.error} />
    </div>
  )
}

/** Of outlets that take only cash, those where somebody cannot pay at all. */
function Stranded({ place, outlets }: PlaceProps): ReactNode {
  const { t } = useTools()
  const offering = outlets.filter(({ delivers }) => place === 'counter' || delivers)
  return (['nobody', 'members'] as const).map((payers) => {
    const names = offering.filter(({ cash }) => cash[place] === payers).map(({ name }) => name)
    return (
      names.length > 0 && (
        <Notice key={payers} tone="warning">
          {t(`cash.stranded_${payers}`, { way: t(`cash.way_${place}`), outlets: names.join(', ') })}
        </Notice>
      )
    )
  })
}
