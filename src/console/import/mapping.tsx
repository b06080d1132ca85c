import { type ReactNode, useState } from 'react'
import {
  EVERY_OUTLET,
  FILE_FIELDS,
  type FileField,
  type ImportChoices,
  type ImportReport,
  isOutletField,
  NO_OUTLET,
  UNDECIDED,
} from '../../contract/console/catalog-files.ts'
import { SelectField } from '../../ui/field.tsx'
import { useTools } from '../context.ts'
import { OptionField } from '../kit/option-field.tsx'
import { FieldRow } from '../kit/section-page.tsx'
import { useTradingOutlets } from '../kit/use-outlets.ts'
import styles from './import-export.module.css'

interface MappingProps {
  report: ImportReport
  choices: ImportChoices
  disabled: boolean | undefined
  onChange: (choices: ImportChoices) => void
}

/** How the file was understood, for the merchant to correct. */
export function Mapping({ report, choices, disabled, onChange }: MappingProps): ReactNode {
  const { t } = useTools()
  const outlets = useTradingOutlets()
  const hasQuestion = report.asks_thousands || report.places.some(({ outlet }) => outlet === UNDECIDED)
  const [startsOpen] = useState(report.counts.errors > 0 && !hasQuestion)
  const used = report.columns.filter(({ field }) => field !== 'ignore').length
  const places =
    outlets.length > 1 || report.places.filter(({ place }) => place).length > 1 ? report.places : []
  const otherPlaces = (place: string): NonNullable<ImportChoices['places']> =>
    choices.places?.filter((each) => each.place !== place) ?? []
  if (report.columns.length === 0) return null

  return (
    <fieldset className={styles.mapping} disabled={disabled} aria-label={t('import.mapping')}>
      <FieldRow>
        {report.sheets.length > 1 && (
          <OptionField
            label={t('import.sheet')}
            options={['', ...report.sheets].map((name) => [name, name || t('import.every_sheet')])}
            value={choices.sheet ?? ''}
            onChange={(sheet) => onChange({ sheet: sheet || undefined })}
          />
        )}
        {report.asks_thousands && (
          <SelectField
            label={t('import.thousands')}
            value={String(choices.thousands ?? '')}
            onChange={({ target }) => onChange({ ...choices, thousands: target.value === 'true' })}
          >
            <option value="" disabled>
              {t('import.choose_answer')}
            </option>
            <option value="true">{t('import.thousands_yes')}</option>
            <option value="false">{t('import.thousands_no')}</option>
          </SelectField>
        )}
        {(report.keeps_own_prices || choices.replace_own_prices !== undefined) && (
          <OptionField
            label={t('import.own_prices')}
            options={[
              ['keep', t('import.own_prices_keep')],
              ['replace', t('import.own_prices_replace')],
            ]}
            value={choices.replace_own_prices ? 'replace' : 'keep'}
            onChange={(chosen) => onChange({ ...choices, replace_own_prices: chosen === 'replace' })}
          />
        )}
        {(report.keeps_stock || choices.recount !== undefined) && (
          <OptionField
            label={t('import.recount')}
            options={[
              ['keep', t('import.recount_no')],
              ['recount', t('import.recount_yes')],
            ]}
            value={choices.recount ? 'recount' : 'keep'}
            onChange={(chosen) => onChange({ ...choices, recount: chosen === 'recount' })}
          />
        )}
        {(report.asks_decimal_mark || choices.decimal_mark) && (
          <SelectField
            label={t('import.decimal_mark')}
            value={choices.decimal_mark ?? ''}
            onChange={({ target }) =>
              onChange({ ...choices, decimal_mark: target.value === '.' ? '.' : ',' })
            }
          >
            <option value="" disabled>
              {t('import.choose_answer')}
            </option>
            <option value=",">{t('import.decimal_comma')}</option>
            <option value=".">{t('import.decimal_point')}</option>
          </SelectField>
        )}
        {places.map(({ place, outlet }) => (
          <SelectField
            key={place}
            label={place ? t('import.place', { place }) : t('import.place_general')}
            value={choices.places?.find((each) => each.place === place)?.outlet ?? outlet}
            onChange={({ target }) =>
              onChange({ ...choices, places: [...otherPlaces(place), { place, outlet: target.value }] })
            }
          >
            {outlet === UNDECIDED && (
              <option value={UNDECIDED} disabled>
                {t('import.choose_answer')}
              </option>
            )}
            <option value={EVERY_OUTLET}>{t('import.every_outlet')}</option>
            {outlets.map(({ url_id: id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value={NO_OUTLET}>{t('import.no_outlet')}</option>
          </SelectField>
        ))}
      </FieldRow>
      <details className={styles.columns} open={startsOpen}>
        <summary>
          {t('import.columns')}{' '}
          <small>{t('import.columns_used', { used, all: report.columns.length })}</small>
        </summary>
        {/* Other columns may bring other places, so the choices about places start afresh. */}
        <ColumnFields
          report={report}
          chosen={choices.columns ?? []}
          onChange={(columns) => onChange({ ...choices, columns, places: undefined })}
        />
      </details>
    </fieldset>
  )
}

type Chosen = NonNullable<ImportChoices['columns']>

interface ColumnFieldsProps {
  report: ImportReport
  chosen: Chosen
  onChange: (chosen: Chosen) => void
}

function ColumnFields({ report, chosen, onChange }: ColumnFieldsProps): ReactNode {
  const { t } = useTools()
  const outlets = useTradingOutlets()
  const places = [
    ...new Set([...report.columns.map(({ place }) => place), ...outlets.map(({ name }) => name)]),
  ].filter(Boolean)

  return (
    <ul>
      {report.columns.map(({ heading, sample, ...read }, index) => {
        const column = `#${index + 1}`
        const { field, place = '' } = chosen.find((each) => each.column === column) ?? read
        const choose = (next: { field: FileField; place: string }): void =>
          onChange([...chosen.filter((each) => each.column !== column), { column, ...next }])
        if (heading === column && sample === '') return null
        return (
          <li key={column}>
            <OptionField<FileField>
              label={heading}
              options={FILE_FIELDS.map((each) => [each, t(`import.field.${each}`)])}
              value={field}
              onChange={(next) => choose({ field: next, place })}
            />
            <small className={styles.sample}>
              {sample ? t('import.sample', { sample }) : t('import.no_sample')}
            </small>
            {isOutletField(field) && places.length > 1 && (
              <OptionField
                label={t('import.column_place', { heading })}
                options={['', ...places].map((each) => [each, each || t('import.no_place')])}
                value={place}
                onChange={(next) => choose({ field, place: next })}
              />
            )}
          </li>
        )
      })}
    </ul>
  )
}
