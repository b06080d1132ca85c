import type { WireProvider } from '../../../contract/console/providers.ts'
import { sha256 } from '../../platform/secrets/tokens.ts'
import { probeOf } from '../../providers/connection-test.ts'
import { modeOfKeys } from '../../providers/keys.ts'
import { type ProviderId, PROVIDERS } from '../../providers/registry.ts'
import type { Services } from '../services.ts'
import { readProviderKeys, sealedKeysOf, type StoreRow, type Vault } from '../stores/index.ts'

/** Reads the store's keys once, and returns what the console may know of each provider. */
export async function describeProviders(
  vault: Vault & Pick<Services, 'clock'>,
  store: StoreRow,
  serverUrl: string,
): Promise<(provider: ProviderId) => WireProvider> {
  const rows = await sealedKeysOf(vault.db, store.id)
  const keys = await readProviderKeys(vault, store.id)
  return (provider) => {
    const sealed = rows.find((row) => row.provider === provider)?.sealed
    const suitsMode = (modeOfKeys(keys, provider) ?? store.mode) === store.mode
    const ifSaved = suitsMode ? 'ready' : 'wrong_mode'
    const ifNot = sealed ? 'unreadable' : 'none'
    return {
      provider,
      state: keys[provider] ? ifSaved : ifNot,
      saved_fields: Object.keys(keys[provider] ?? {}),
      webhook_url: PROVIDERS[provider].hook ? `${serverUrl}/hooks/${provider}/${store.urlId}` : null,
      testable: probeOf(vault, keys, provider) !== null,
      // Of the encrypted form: a hash of the keys themselves would let a guess be checked.
      version: sealed ? sha256(sealed).slice(0, 16) : 'none',
    }
  }
}
