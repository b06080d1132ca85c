import type { ReactNode } from 'react'
import {
  FILE_FIELDS,
  type FileField,
  type ImportChoices,
  type ImportReport,
  isOutletField,
} from '../../contract/console/catalog-files.ts'
import { SelectField } from '../../ui/field.tsx'
import { useTools } from '../context.ts'
import { OptionField } from '../kit/option-field.tsx'
import { useTradingOutlets } from '../kit/use-outlets.ts'
import styles from './import-export.module.css'

type Chosen = NonNullable<ImportChoices['columns']>

interface ColumnFieldsProps {
  report: ImportReport
  chosen: Chosen
  onChange: (chosen: Chosen) => void
}

export function ColumnFields({ report, chosen, onChange }: ColumnFieldsProps): ReactNode {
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
              <SelectField
                label={t('import.column_place', { heading })}
                value={place}
                onChange={({ target }) => choose({ field, place: target.value })}
              >
                <option value="">{t('import.no_place')}</option>
                {places.map((each) => (
                  <option key={each}>{each}</option>
                ))}
              </SelectField>
            )}
          </li>
        )
      })}
    </ul>
  )
}
