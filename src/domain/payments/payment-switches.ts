import { type Bank, BANKS, PAYMENT_METHODS } from './payment.ts'
import { isOnline, type OnlineMethod } from './settlement.ts'

/** The store's own QRIS, and transfers to its own accounts. */
export const OWN_SWITCHES = ['MQ', 'MT'] as const
export type OwnSwitch = (typeof OWN_SWITCHES)[number]

/** What an owner can switch on and off. A bank needs bank transfers to be on as well. */
export type PaymentSwitch = OnlineMethod | Bank | OwnSwitch
export const ONLINE_METHODS = PAYMENT_METHODS.filter(isOnline)

/** Without a bank, bank transfer is on while any bank is. */
export function isSwitchedOn(off: PaymentSwitch[], method: OnlineMethod, bank: Bank | null): boolean {
  if (off.includes(method)) return false
  return method !== 'BT' || (bank ? [bank] : BANKS).some((each) => !off.includes(each))
}

/** `off` after one switch is set. It is sorted, so that equal settings are equal lists. */
export function withSwitch(off: PaymentSwitch[], code: PaymentSwitch, isOn: boolean): PaymentSwitch[] {
  const others = off.filter((each) => each !== code)
  return (isOn ? others : [...others, code]).toSorted()
}
