import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { ApiError } from '../../../contract/api-error.ts'
import { useView } from '../context.ts'

/** A sheet whose code and texts are no part of what the menu waits for. If the code cannot be had, it says so and closes. */
export function deferredSheet<Props extends { onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function DeferredSheet(props: Props): ReactNode {
    const { shop, locale, recoverCode } = useView()
    const [loaded, setLoaded] = useState<{ Sheet: ComponentType<Props> }>()
    const giveUp = useEffectEvent(async () => {
      await recoverCode(load)
      shop.alerts.error(shop.report(new ApiError('UNREACHABLE')))
      props.onClose()
    })
    useEffect(() => {
      Promise.all([load(), shop.language.load(locale, 'item')]).then(
        ([Sheet]) => setLoaded({ Sheet }),
        () => giveUp(),
      )
    }, [shop, locale])
    return loaded && <loaded.Sheet {...props} />
  }
}
