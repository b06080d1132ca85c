import type { ComponentType, ReactNode } from 'react'
import { Page } from '../../ui/page.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { useRemote } from '../use-remote.ts'
import type { SectionProps } from '../kit/address.ts'

type Screen = ComponentType<SectionProps>

/** A section whose code is fetched when it is first opened. */
export function deferred(load: () => Promise<Screen>): Screen {
  let loaded: Screen | undefined
  return function Deferred(props: SectionProps): ReactNode {
    const remote = useRemote(async () => (loaded ??= await load()))
    const Screen = loaded
    if (Screen) return <Screen {...props} />
    // A browser remembers a failed import, and after an upgrade the file has another name, so only a reload helps.
    return (
      <Page narrow>
        <Loaded remote={{ ...remote, reload: () => location.reload() }}>{() => null}</Loaded>
      </Page>
    )
  }
}
