import { SetupError } from '../../platform/setup-error.ts'

export function currencyOption(text: string): string {
  const currency = text.toUpperCase()
  if (Intl.supportedValuesOf('currency').includes(currency)) return currency
  throw new SetupError(`--currency must be a code such as IDR or USD, not "${text}".`)
}
