/** Is told the name of a channel whose order has changed. */
export type Subscriber = (channel: string) => void

/** Who, in this process, listens to which channel. */
export class Hub {
  readonly #subscribers = new Map<string, Set<Subscriber>>()

  join(channel: string, subscriber: Subscriber): void {
    this.#subscribers.set(channel, (this.#subscribers.get(channel) ?? new Set()).add(subscriber))
  }

  leave(channel: string, subscriber: Subscriber): void {
    const subscribers = this.#subscribers.get(channel)
    subscribers?.delete(subscriber)
    if (subscribers?.size === 0) this.#subscribers.delete(channel)
  }

  publish(channels: Iterable<string>): void {
    for (const channel of channels) this.#subscribers.get(channel)?.forEach((tell) => tell(channel))
  }

  publishEverywhere(): void {
    this.publish(this.#subscribers.keys())
  }
}
