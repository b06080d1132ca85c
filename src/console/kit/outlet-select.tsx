import type { ReactNode } from 'react'
import { useTools } from '../context.ts'
import { OptionField } from './option-field.tsx'
import { useOutlets } from './use-outlets.ts'

interface OutletSelectProps {
  /** An outlet's `url_id`, or empty for all. */
  value: string
  /** Offers every outlet at once, under this name. */
  allLabel?: string
  onChange: (urlId: string) => void
}

/** Nothing, for somebody with one outlet. */
export function OutletSelect({ allLabel, ...field }: OutletSelectProps): ReactNode {
  const { t } = useTools()
  const options = useOutlets().map(({ url_id: urlId, name }): [string, string] => [urlId, name])
  if (options.length < 2) return null
  return (
    <OptionField
      {...field}
      label={t('common.outlet')}
      options={allLabel ? [['', allLabel], ...options] : options}
    />
  )
}
