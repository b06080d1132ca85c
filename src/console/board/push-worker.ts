import type { PushMessage } from '../../contract/console/push.ts'

interface Lasting {
  waitUntil(work: Promise<unknown>): void
}

/** The little that is used of a service worker's scope, whose own types clash with those of a page. */
declare const self: {
  registration: ServiceWorkerRegistration
  clients: {
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>
    openWindow(url: string): Promise<unknown>
  }
  addEventListener(type: 'push', listener: (event: Lasting & { data: { json(): PushMessage } }) => void): void
  addEventListener(
    type: 'notificationclick',
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void
}

self.addEventListener('push', (event) => {
  const { title, ...message } = event.data.json()
  const options = { ...message, icon: '/console/icon-192.png', requireInteraction: true }
  event.waitUntil(self.registration.showNotification(title, options))
})

self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(showConsole())
})

/** An open console is left where it is, as it may hold unsaved work. Every section links to waiting orders. */
async function showConsole(): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true })
  const open = windows.find(({ url }) => /^\/console\/?$/.test(new URL(url).pathname))
  return open ? open.focus() : self.clients.openWindow('/console/#/orders')
}
