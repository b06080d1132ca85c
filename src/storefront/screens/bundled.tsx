import { type ReactNode, useEffect, useInsertionEffect, useState } from 'react'
import { ApiError } from '../../contract/api-error.ts'
import { RowsSkeleton } from '../../ui/skeleton.tsx'
import { useView } from '../runtime/context.ts'
import { LoadFailure } from '../runtime/views/load-failure.tsx'
import { Screen } from '../runtime/views/screen.tsx'
import type { Bundle } from './bundle.ts'

interface BundledProps<Code> {
  bundle: Bundle<Code>
  /** For an extra that shows nothing until it has arrived. */
  silent?: boolean
  children: (code: Code) => ReactNode
}

export function Bundled<Code extends { css: string }>({
  bundle,
  silent,
  children,
}: BundledProps<Code>): ReactNode {
  const { shop, locale, adoptStyles, recoverCode } = useView()
  const { language } = shop
  const [outcome, setOutcome] = useState<{ bundle: Bundle<Code>; error?: ApiError }>()
  const code = bundle.loaded(language, locale)
  const error = outcome?.bundle === bundle ? outcome.error : undefined

  useEffect(() => {
    if (code || error) return
    bundle.load(language, locale).then(
      () => setOutcome({ bundle }),
      async () => {
        if (!silent) await recoverCode(setOutcome)
        setOutcome({ bundle, error: new ApiError('UNREACHABLE') })
      },
    )
  }, [bundle, language, locale, code, error, silent, recoverCode])
  useInsertionEffect(() => code && adoptStyles(code.css), [code, adoptStyles])

  if (code) return children(code)
  if (silent) return null
  return (
    <Screen title="" plainTitle narrow>
      {error ? <LoadFailure error={error} retry={() => setOutcome(undefined)} /> : <RowsSkeleton />}
    </Screen>
  )
}
