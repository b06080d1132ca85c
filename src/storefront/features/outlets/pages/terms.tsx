import type { ReactNode } from 'react'
import { type ScreenProps, useOutletId, useTranslate } from '../../../runtime/context.ts'
import { LoadFailure } from '../../../runtime/views/load-failure.tsx'
import { Screen } from '../../../runtime/views/screen.tsx'
import { useOutlet } from '../../../entities/outlet/use-outlet.ts'
import { RowsSkeleton } from '../../../../ui/skeleton.tsx'
import { StateMessage } from '../../../../ui/state-message.tsx'
import { RichText } from './rich-text.tsx'

export function Terms({ menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { data: outlet, error, loading, reload } = useOutlet(useOutletId())
  return (
    <Screen title={t('terms.title')} up={menu} narrow>
      {!outlet && (error ? <LoadFailure error={error} retry={reload} loading={loading} /> : <RowsSkeleton />)}
      {outlet && !outlet.termsHtml && <StateMessage icon="receipt" title={t('terms.none')} />}

      {outlet?.termsHtml && <RichText html={outlet.termsHtml} />}
    </Screen>
  )
}
