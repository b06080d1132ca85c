import type { Provider } from '../../../../contract/console/providers.ts'
import type { ProviderKeys } from './key-fields.ts'

/** Xendit and Biteship issue keys for trying and keys for trading. The others have one kind, and give null. */
export function modeOfKeys({ xendit, biteship }: ProviderKeys, provider: Provider): 'test' | 'live' | null {
  if (provider === 'xendit' && xendit)
    return xendit.secret_key.startsWith('xnd_production_') ? 'live' : 'test'
  if (provider === 'biteship' && biteship)
    return biteship.api_key.startsWith('biteship_live.') ? 'live' : 'test'
  return null
}
