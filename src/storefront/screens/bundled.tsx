import { type ReactNode, useEffect, useInsertionEffect, useState } from 'react'
import { ApiError } from '../../contract/api-error.ts'
import { useTranslate, useView } from '../shop/react/context.ts'
import { LoadFailure } from '../shop/react/load-failure.tsx'
import { Screen } from '../shop/react/screen.tsx'
import { RowsSkeleton } from '../../ui/skeleton.tsx'
import { type Bundle, type BundleName, loadBundle, loadedBundle } from './bundles.ts'

interface BundledProps<Name extends BundleName> {
  name: Name
  /** For an extra that shows nothing until it has arrived. */
  silent?: boolean
  children: (bundle: Bundle<Name>) => ReactNode
}

export function Bundled<Name extends BundleName>({ name, silent, children }: BundledProps<Name>): ReactNode {
  const t = useTranslate()
  const { shop, locale, adoptStyles, recoverCode } = useView()
  const { language } = shop
  const [outcome, setOutcome] = useState<{ name: Name; error?: ApiError }>()
  const bundle = loadedBundle(name, language, locale)
  const error = outcome?.name === name ? outcome.error : undefined

  useEffect(() => {
    if (bundle || error) return
    loadBundle(name, language, locale).then(
      () => setOutcome({ name }),
      async () => {
        if (!silent) await recoverCode(setOutcome)
        setOutcome({ name, error: new ApiError('UNREACHABLE') })
      },
    )
  }, [name, language, locale, bundle, error, silent, recoverCode])
  useInsertionEffect(() => bundle && adoptStyles(bundle.css), [bundle, adoptStyles])

  if (bundle) return children(bundle)
  if (silent) return null
  return (
    <Screen title="" plainTitle narrow>
      {error ? (
        <LoadFailure error={error} retry={() => setOutcome(undefined)} />
      ) : (
        <RowsSkeleton label={t('common.loading')} />
      )}
    </Screen>
  )
}
