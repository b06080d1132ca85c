import { type Bank, BANKS, type OnlineMethod, type PaymentSwitch } from './payment.ts'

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
