import { Component, type ReactNode } from 'react'
import { LoadFailure } from '../runtime/views/load-failure.tsx'
import { Page } from '../../ui/page.tsx'
import { CartButton } from './cart-button.tsx'
import type { Scene } from './scene.ts'

interface Props {
  scene: Scene
  /** Lets taps through, which are held until an element first responds. */
  onCrash: () => void
  children: ReactNode
}

interface State {
  crash: { error: unknown } | null
}

/** Keeps a fault inside its element. Retry draws the element afresh, and so does a move to another screen. */
export class CrashBoundary extends Component<Props, State> {
  override state: State = { crash: null }

  static getDerivedStateFromError(error: unknown): State {
    return { crash: { error: error || new Error() } }
  }

  override componentDidCatch(): void {
    this.props.onCrash()
  }

  override componentDidUpdate({ scene }: Props, { crash }: State): void {
    if (crash && scene.arrivals !== this.props.scene.arrivals) this.retry()
  }

  retry = (): void => this.setState({ crash: null })

  override render(): ReactNode {
    const { crash } = this.state
    if (!crash) return this.props.children
    if (this.props.scene.settings.resting.kind === 'cart-button')
      return <CartButton error={crash.error} retry={this.retry} />
    return (
      <Page>
        <LoadFailure error={crash.error} retry={this.retry} />
      </Page>
    )
  }
}
