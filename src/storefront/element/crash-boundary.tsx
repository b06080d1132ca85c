import { Component, type ReactNode } from 'react'
import { LoadFailure } from '../shop/react/load-failure.tsx'
import { Page } from '../ui/page.tsx'

interface State {
  crash: { error: unknown } | null
}

/** Keeps a fault inside its element, and offers another try. */
export class CrashBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { crash: null }

  static getDerivedStateFromError(error: unknown): State {
    return { crash: { error } }
  }

  override render(): ReactNode {
    const { crash } = this.state
    if (!crash) return this.props.children
    return (
      <Page>
        <LoadFailure error={crash.error} retry={() => this.setState({ crash: null })} />
      </Page>
    )
  }
}
