import { type ReactNode, useState } from 'react'
import {
  EVERY_OUTLET,
  type ImportChoices,
  type ImportReport,
  NO_OUTLET,
} from '../../contract/console/catalog-files.ts'
import { SelectField } from '../../ui/field.tsx'
import { useTools } from '../context.ts'
import { OptionField } from '../kit/option-field.tsx'
import { FieldRow } from '../kit/section-page.tsx'
import { useTradingOutlets } from '../kit/use-outlets.ts'
import { ColumnFields } from './column-fields.tsx'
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
  const [startsOpen] = useState(report.counts.errors > 0)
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
          <SelectField
            label={t('import.sheet')}
            value={choices.sheet ?? report.sheet}
            onChange={({ target }) => onChange({ sheet: target.value })}
          >
            {report.sheets.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </SelectField>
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
              {t('import.decimal_choose')}
            </option>
            <option value=",">{t('import.decimal_comma')}</option>
            <option value=".">{t('import.decimal_point')}</option>
          </SelectField>
        )}
        {places.map(({ place, outlet }) => (
          <OptionField
            key={place}
            label={place ? t('import.place', { place }) : t('import.place_general')}
            value={choices.places?.find((each) => each.place === place)?.outlet ?? outlet}
            options={[
              [EVERY_OUTLET, t('import.every_outlet')],
              ...outlets.map(({ url_id: id, name }): [string, string] => [id, name]),
              [NO_OUTLET, t('import.no_outlet')],
            ]}
            onChange={(chosen) =>
              onChange({ ...choices, places: [...otherPlaces(place), { place, outlet: chosen }] })
            }
          />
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
