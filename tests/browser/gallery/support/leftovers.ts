/** Runs in the page, and keeps a list of the timers, sockets, observers and page-wide listeners that our code holds. */
export function trackLeftovers() {
  const held = new Map<unknown, string>()
  Reflect.set(window, Symbol.for('held'), () => [...held.values()])
  function hold(key: unknown, what: string) {
    if (/\/assets\/|etalase\.js/.test(new Error().stack ?? '')) held.set(key, what)
  }
  /** Has `after` told of each call of a method. */
  function watch(owner: object, name: string, after: (self: never, given: never[], result: unknown) => void) {
    const original = Reflect.get(owner, name)
    Reflect.set(owner, name, function (this: never, ...given: never[]) {
      const result = original.apply(this, given)
      after(this ?? window, given, result)
      return result
    })
  }

  const startTimeout = setTimeout
  watch(window, 'setTimeout', (_, [, delay], id) => {
    hold(id, `timeout ${String(delay)}`)
    startTimeout(() => held.delete(id), delay)
  })
  watch(window, 'setInterval', (_, [, delay], id) => hold(id, `interval ${String(delay)}`))
  for (const name of ['clearTimeout', 'clearInterval']) watch(window, name, (_, [id]) => held.delete(id))

  const listeners = new Map<unknown, number>()
  function keyOf(target: EventTarget, [type, listener]: unknown[]) {
    if (![Window, Document, MediaQueryList, HTMLBodyElement].some((kind) => target instanceof kind))
      return null
    if (!listeners.has(listener)) listeners.set(listener, listeners.size)
    return `${target.constructor.name} ${String(type)} ${listeners.get(listener)}`
  }
  watch(EventTarget.prototype, 'addEventListener', (target, given) => {
    const key = keyOf(target, given)
    if (!key) return
    hold(key, `listener ${key}`)
    ;(given[2] as AddEventListenerOptions | undefined)?.signal?.addEventListener('abort', () =>
      held.delete(key),
    )
  })
  watch(EventTarget.prototype, 'removeEventListener', (target, given) => held.delete(keyOf(target, given)))

  for (const { name, prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    watch(prototype, 'observe', (observer) => hold(observer, name))
    watch(prototype, 'disconnect', (observer) => held.delete(observer))
  }

  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url)
      this.addEventListener('open', () => held.set(this, 'socket'))
      this.addEventListener('close', () => held.delete(this))
    }
  }
}
