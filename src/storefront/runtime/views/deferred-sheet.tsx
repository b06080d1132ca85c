import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { ApiError } from '../../../contract/api-error.ts'
import { useView } from '../context.ts'

/** A sheet whose code is no part of what the menu waits for. If the code cannot be had, it says so and closes. */
export function deferredSheet<Props extends { onClose: () => void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function DeferredSheet(props: Props): ReactNode {
    const { shop, recoverCode } = useView()
    const [loaded, setLoaded] = useState<{ Sheet: ComponentType<Props> }>()
    const giveUp = useEffectEvent(async () => {
      await recoverCode(load)
      shop.alerts.error(shop.report(new ApiError('UNREACHABLE')))
      props.onClose()
    })
    useEffect(() => {
      load().then(
        (Sheet) => setLoaded({ Sheet }),
        () => giveUp(),
      )
    }, [])
    return loaded && <loaded.Sheet {...props} />
  }
}
