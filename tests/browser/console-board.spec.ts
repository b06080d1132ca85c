import { readFile } from 'node:fs/promises'
import { moveOrder } from '../../src/contract/console/shift.ts'
import { getPushKey } from '../../src/contract/console/push.ts'
import { ALARM, listen, order, RING, SILENCE } from './support/board.ts'
import { expect, test } from './support/own-store.ts'
import { boardCard, button, heading, link } from './support/steps.ts'
import { violationsOn } from './support/violations.ts'

test('a new order rings in any section until it is answered, and an outage is loud', async ({
  page,
  context,
  cafe,
}) => {
  const playing = await listen(page)
  // So that no poll can do the socket's work.
  await page.addInitScript(() => Reflect.set(window, 'setInterval', () => 0))
  // Puts the dark theme before axe too.
  await page.emulateMedia({ colorScheme: 'dark' })
  await cafe.open('/orders')
  await expect(page.getByText('The browser has not allowed sound yet')).toBeVisible()
  await button(page, 'Turn sound on').click()
  await expect(button(page, 'Turn sound on')).toBeHidden()
  await page.evaluate(() => (location.hash = '/account'))
  await page.getByLabel('Your name').fill('Ratna')

  const first = await order(cafe, 'Sari')
  await expect.poll(playing).toBe(RING)
  await button(page, 'Quiet for 5 min').click()
  await expect.poll(playing).toBe(SILENCE)
  const second = await order(cafe, 'Joko')
  await link(page, '2 new orders are waiting').click()
  // The room that the ringing bar takes must not push a question's title over its text.
  const question = page.getByRole('dialog')
  await expect(question.locator('[part~=header]')).toHaveCSS('top', '0px')
  await button(question, 'Discard changes').click()
  await expect.poll(playing).toBe(RING)
  await expect(boardCard(page, first.order_no)).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  await button(boardCard(page, first.order_no), 'Accept').click()
  await cafe.call(moveOrder, { params: { id: second.id }, body: { event: 'reject' } })
  await expect.poll(playing).toBe(SILENCE)

  await context.setOffline(true)
  await expect(page.getByRole('alert')).toContainText('The board is not updating')
  await expect.poll(playing).toBe(ALARM)
  await context.setOffline(false)
  await expect(page.getByRole('alert')).toBeHidden()
  await expect.poll(playing).toBe(SILENCE)
})

test("staff find an order, print its ticket, refund it and read the day's report", async ({ page, cafe }) => {
  await page.addInitScript(() => Reflect.set(window, 'print', () => Reflect.set(window, 'printed', true)))
  const note = `<b>no</b> ${'sugar'.repeat(12)}`
  const [kept, returned] = [await order(cafe, 'Sari'), await order(cafe, 'Joko Susilo', note)]
  for (const { id } of [kept, returned])
    for (const event of ['accept', 'ready', 'hand_over'] as const)
      await cafe.call(moveOrder, { params: { id }, body: { event } })

  await cafe.open('/orders/device')
  await page.getByRole('radio', { name: '80 mm' }).check()
  expect(await violationsOn(page)).toEqual([])
  await cafe.open('/orders/search')
  await page.getByRole('searchbox').fill('susilo')
  await expect(heading(page, '1 order found')).toBeVisible()
  const card = boardCard(page, returned.order_no)
  await button(card, 'Print ticket').click()
  await page.waitForFunction(() => Reflect.get(window, 'printed'))
  await page.emulateMedia({ media: 'print' })
  const ticket = page.getByRole('article', { name: `Ticket ${returned.order_no}` })
  await expect(ticket).toContainText(note)
  await expect(card).toBeHidden()
  expect((await ticket.evaluate((element) => element.scrollWidth)) / (96 / 25.4)).toBeCloseTo(72, 0)
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1')
  const pageWidths = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+)/g)].map(([, points]) =>
    Math.round((Number(points) * 25.4) / 72),
  )
  expect(pageWidths).toEqual([80])
  await page.emulateMedia({ media: 'screen' })

  await button(card, 'Cancel').click()
  await page.getByRole('dialog').getByLabel('Reason').fill('Spilled')
  await button(page.getByRole('dialog'), 'Cancel order').click()
  await link(card, 'Refund due: Rp 30.000').click()
  await expect(button(page, 'Record as sent')).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  await button(page, 'Record as sent').click()
  await button(page, 'Yes, it was sent').click()
  await expect(heading(page, 'No refunds are due')).toBeVisible()

  await link(page, 'Report').click()
  await page.getByLabel('Day', { exact: true }).fill(kept.order_date)
  await expect(page.getByRole('row', { name: 'Americano 2 Rp 30.000' })).toBeVisible()
  expect(await violationsOn(page)).toEqual([])
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()])
  expect(await readFile(await download.path(), 'utf8')).toMatch(
    new RegExp(`^\uFEFFOrder,.*\r\n${kept.order_no},`),
  )
  await button(page, 'Previous day').click()
  await expect(page.getByText('Nothing was sold on this day.')).toBeVisible()
})

test("turning notifications on subscribes with the server's key, and the worker shows what is pushed", async ({
  page,
  context,
  cafe,
}) => {
  // Neither the browser nor the server may reach a real push service.
  await page.addInitScript(() => {
    // A headless browser always denies notifications.
    Object.defineProperty(Notification, 'permission', { value: 'granted' })
    Notification.requestPermission = async () => 'granted'
    PushManager.prototype.subscribe = async (options) =>
      ({
        endpoint: options?.applicationServerKey,
        getKey: () => new Uint8Array([251, 255]).buffer,
      }) as unknown as PushSubscription
  })
  const sent: unknown[] = []
  await page.route('**/console/push', (route) => {
    if (route.request().method() !== 'PUT') return route.fallback()
    sent.push(route.request().postDataJSON())
    return route.fulfill({ json: {} })
  })
  await cafe.open('/orders/device')
  await page.getByRole('checkbox', { name: /^Tell this device/ }).click()
  await expect(page.getByText('On for as long as you are signed in here.')).toBeVisible()
  const { public_key: key } = (await cafe.call(getPushKey, {})).data
  expect(sent).toEqual([{ endpoint: key, keys: { p256dh: '-_8', auth: '-_8' } }])

  const devtools = await context.newCDPSession(page)
  const registered = new Promise<string>((done) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && done(first.registrationId),
    ),
  )
  await devtools.send('ServiceWorker.enable')
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'))
  await worker.evaluate(
    'registration.showNotification = async (title, { body }) => (self.shown = [title, body]), 0',
  )
  const data = JSON.stringify({ title: 'New order KM-1234', body: 'Kemang', tag: 'order-1', lang: 'en' })
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: cafe.server,
    registrationId: await registered,
    data,
  })
  await expect.poll(() => worker.evaluate('self.shown')).toEqual(['New order KM-1234', 'Kemang'])
  expect(await devtools.send('Page.getAppManifest')).toMatchObject({
    errors: [],
    data: expect.stringContaining('standalone'),
  })
})
