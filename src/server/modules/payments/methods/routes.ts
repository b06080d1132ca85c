import { eq } from 'drizzle-orm'
import {
  getPaymentSwitches,
  setPaymentSwitch,
  type WirePaymentSwitch,
  type WirePaymentSwitches,
} from '../../../../contract/console/payment-methods.ts'
import type { Locale } from '../../../../domain/locale.ts'
import { type Bank, BANKS } from '../../../../domain/payments/payment.ts'
import {
  ONLINE_METHODS,
  OWN_SWITCHES,
  type PaymentSwitch,
  withSwitch,
} from '../../../../domain/payments/payment-switches.ts'
import { isOnline } from '../../../../domain/payments/settlement.ts'
import { type Api, recordActivity } from '../../identity/index.ts'
import type { Services } from '../../services.ts'
import { changeStore, lockStore, type StoreRow } from '../../stores/index.ts'
import { gatewayFor } from '../gateways.ts'
import { BANK_NAMES, METHOD_NAMES } from '../texts.ts'
import { hasChannel, lacksHttps, ownOrigin } from './offered.ts'
import { gatewayRefusals } from './tables.ts'

export function paymentMethodRoutes(api: Api, services: Services): void {
  const { db, clock } = services

  api.console(getPaymentSwitches, async ({ staff, request, locale }) => ({
    data: await readSwitches(services, staff.store, ownOrigin(services, request), locale),
  }))

  api.console(
    setPaymentSwitch,
    async ({ staff, params: { code }, body: { is_on: isOn }, request, locale }) => {
      const store = await db.transact(async (tx) => {
        const before = await lockStore(tx, staff.store.id)
        if (before.paymentsOff.includes(code) !== isOn) return before
        const paymentsOff = withSwitch(before.paymentsOff, code, isOn)
        await changeStore(tx, before.id, { paymentsOff })
        const action = {
          en: `Switched a payment method ${isOn ? 'on' : 'off'}: ${nameOf(code, 'en')}`,
          id: `${isOn ? 'Mengaktifkan' : 'Menonaktifkan'} metode pembayaran: ${nameOf(code, 'id')}`,
        }
        await recordActivity(tx, staff, action, clock())
        return { ...before, paymentsOff }
      })
      return { data: await readSwitches(services, store, ownOrigin(services, request), locale) }
    },
  )
}

async function readSwitches(
  services: Services,
  store: StoreRow,
  origin: string,
  locale: Locale,
): Promise<WirePaymentSwitches> {
  const gateway = await gatewayFor(services, store)
  const refusals = await services.db
    .select()
    .from(gatewayRefusals)
    .where(eq(gatewayRefusals.storeId, store.id))

  function toWire(code: PaymentSwitch): WirePaymentSwitch {
    const last = refusals.find(({ channel }) => channel === code)
    return {
      code,
      name: nameOf(code, locale),
      is_on: !store.paymentsOff.includes(code),
      lacks_https: gateway !== null && !isBank(code) && isOnline(code) && lacksHttps(gateway, code, origin),
      refusal: last
        ? {
            reason: last.reason,
            code: last.code,
            at: last.refusedAt.toISOString(),
            accepted_since: last.acceptedSince,
          }
        : null,
    }
  }

  const listed = (codes: readonly PaymentSwitch[]): WirePaymentSwitch[] =>
    codes.filter((code) => !gateway || hasChannel(gateway, code)).map(toWire)
  return { own: OWN_SWITCHES.map(toWire), gateway, methods: listed(ONLINE_METHODS), banks: listed(BANKS) }
}

function isBank(code: PaymentSwitch): code is Bank {
  return code in BANK_NAMES
}

function nameOf(code: PaymentSwitch, locale: Locale): string {
  return isBank(code) ? BANK_NAMES[code] : METHOD_NAMES[code][locale]
}
