import { useEffect, useState } from 'react'
import { getPushKey, subscribeToPush, unsubscribeFromPush } from '../../contract/console/push.ts'
import { type Tools, useTools } from '../context.ts'
import { useRemembered } from '../kit/use-remembered.ts'

export interface Push {
  state: 'unsupported' | 'denied' | 'off' | 'starting' | 'on' | 'failed'
  turn: (on: boolean) => Promise<void>
}

const SCOPE = '/console/'

const isSupported = (): boolean =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window

/** Once chosen on a device, it is renewed for each login and language. */
export function usePush(): Push {
  const { call } = useTools()
  const [wanted, setWanted] = useRemembered('push')
  const [permission, setPermission] = useState(() => (isSupported() ? Notification.permission : null))
  const [outcome, setOutcome] = useState<'starting' | 'on' | 'failed'>('starting')
  const isWanted = wanted === 'on' && permission === 'granted'

  useEffect(() => {
    if (!isWanted) return undefined
    const wish = new AbortController()
    subscribe(call, wish.signal).then(
      () => wish.signal.aborted || setOutcome('on'),
      () => wish.signal.aborted || setOutcome('failed'),
    )
    return () => wish.abort()
  }, [isWanted, call])

  async function turn(on: boolean): Promise<void> {
    if (on) setPermission(await Notification.requestPermission())
    else await call(unsubscribeFromPush, {})
    setOutcome('starting')
    setWanted(on ? 'on' : '')
  }

  if (permission === null) return { state: 'unsupported', turn }
  return { state: isWanted ? outcome : permission === 'denied' ? 'denied' : 'off', turn }
}

async function subscribe(call: Tools['call'], signal: AbortSignal): Promise<void> {
  const { public_key: key } = (await call(getPushKey, {})).data
  const { pushManager } = await activeWorker()
  const earlier = await pushManager.getSubscription()
  // The key changes with the server's secret.
  if (earlier && toBase64Url(earlier.options.applicationServerKey) !== key) await earlier.unsubscribe()
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })
  const keys = {
    p256dh: toBase64Url(subscription.getKey('p256dh')),
    auth: toBase64Url(subscription.getKey('auth')),
  }
  signal.throwIfAborted()
  await call(subscribeToPush, { body: { endpoint: subscription.endpoint, keys } })
}

/** `serviceWorker.ready` would wait for ever at `/console`, which is just outside the scope. */
async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(`${SCOPE}push-worker.js`)
  const worker = registration.installing ?? registration.waiting
  while (worker && !registration.active && worker.state !== 'redundant')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }))
  return registration
}

function toBase64Url(bytes: ArrayBuffer | null): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))))
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}
