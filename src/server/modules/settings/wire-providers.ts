import { eq } from 'drizzle-orm'
import type { Provider, WireProvider } from '../../../contract/console/providers.ts'
import { canTest } from '../../providers/connection-test.ts'
import { sha256 } from '../../platform/secrets/tokens.ts'
import { modeOfKeys } from '../stores/provider-keys/key-mode.ts'
import { readProviderKeys, type Vault } from '../stores/provider-keys/provider-keys.ts'
import { providerKeys } from '../stores/provider-keys/tables.ts'
import type { StoreRow } from '../stores/lock-store.ts'

const WITH_WEBHOOK: Provider[] = ['xendit', 'biteship']

/** Reads the store's keys once, and returns what the console may know of each provider. */
export async function describeProviders(
  vault: Vault,
  store: StoreRow,
  serverUrl: string,
): Promise<(provider: Provider) => WireProvider> {
  const rows = await vault.db.select().from(providerKeys).where(eq(providerKeys.storeId, store.id))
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
      webhook_url: WITH_WEBHOOK.includes(provider) ? `${serverUrl}/hooks/${provider}/${store.urlId}` : null,
      testable: canTest(keys, provider),
      // Of the encrypted form: a hash of the keys themselves would let a guess be checked.
      version: sealed ? sha256(sealed).slice(0, 16) : 'none',
    }
  }
}
