import { expect, test } from 'vitest'
import { useBiteship } from './support/biteship.ts'
import { onPostgres } from './support/database.ts'
import { useMidtrans } from './support/midtrans.ts'
import { PUBLIC_URL } from './support/payments.ts'
import { useServer } from './support/server.ts'
import { useXendit } from './support/xendit.ts'
import { runTradingDay } from './trading-day/run.ts'

const [xendit, midtrans, biteship] = [useXendit(), useMidtrans(), useBiteship()]
const server = useServer({
  secret: 'a secret of the test server',
  publicUrl: PUBLIC_URL,
  xendit: xendit.settings,
  midtrans: midtrans.settings,
  biteship: biteship.settings,
})
const rig = { server, gateways: [xendit, midtrans], biteship }

test.runIf(onPostgres)(
  'a day of trading that switches gateway half way reaches every state, goes as the model says, and reconciles',
  { timeout: 300_000 },
  async () => {
    expect((await runTradingDay(rig, 5, 600)).unreached).toEqual([])
  },
)

test.skipIf(onPostgres)('so does a short one on the embedded database', { timeout: 300_000 }, async () => {
  expect((await runTradingDay(rig, 1, 120)).sold).toBeGreaterThan(0)
})
