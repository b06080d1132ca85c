import type { Provider } from '../provider.ts'
import { type PusherKeys, type PusherSettings, signedPusherUrl } from './pusher.ts'

export const pusher: Provider<PusherKeys, PusherSettings> = {
  name: 'Pusher',
  purpose: { en: 'Live updates', id: 'Pembaruan langsung' },
  about: {
    en: 'Orders already update live without this. Connect Pusher Channels only if whoever runs the server asks you to.',
    id: 'Tanpa ini pun status pesanan sudah diperbarui langsung. Hubungkan Pusher Channels hanya jika diminta pengelola server.',
  },
  fields: {
    app_id: {
      label: { en: 'App ID', id: 'App ID' },
      hint: { en: 'Digits only.', id: 'Angka saja.' },
      format: /^\d+$/,
    },
    key: {
      label: { en: 'Key', id: 'Key' },
      hint: { en: 'Under App Keys in Pusher.', id: 'Ada di App Keys di Pusher.' },
    },
    secret: {
      label: { en: 'Secret', id: 'Secret' },
      hint: { en: 'Under App Keys in Pusher.', id: 'Ada di App Keys di Pusher.' },
    },
    cluster: {
      label: { en: 'Cluster', id: 'Cluster' },
      hint: { en: 'Such as ap1.', id: 'Misalnya ap1.' },
      // It becomes part of one label under pusher.com.
      format: /^[a-z\d-]{1,20}$/,
    },
  },
  // Shutdown waits for a trigger that is under way, so its time is short.
  settings: {
    url: 'https://api-{cluster}.pusher.com',
    socketUrl: 'wss://ws-{cluster}.pusher.com',
    timeoutMs: 4000,
  },
  probe: (keys, settings, at) => ({ url: signedPusherUrl(keys, settings, { resource: 'channels', at }) }),
}
