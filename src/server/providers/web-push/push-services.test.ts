import { expect, test } from 'vitest'
import { isPushService, PUSH_SETTINGS } from './push-services.ts'

test.each([
  'https://fcm.googleapis.com/fcm/send/abc:def',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-sg2p.notify.windows.com/w/?token=abc',
])('%s is a push service', (endpoint) => {
  expect(isPushService(endpoint, PUSH_SETTINGS)).toBe(true)
})

test.each([
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.shop.example/abc',
  'https://fcm.googleapis.com@shop.example/abc',
  'https://name@fcm.googleapis.com/abc',
  'https://shop.example/web.push.apple.com',
  'https://notpush.apple.com/abc',
  'blob:https://fcm.googleapis.com/abc',
  'https://127.0.0.1/abc',
  'not an address',
])('%s is not', (endpoint) => {
  expect(isPushService(endpoint, PUSH_SETTINGS)).toBe(false)
})
