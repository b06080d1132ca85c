import { eq } from 'drizzle-orm'
import type { Config } from '../../modules/services.ts'
import { stores } from '../../modules/stores/tables.ts'
import { withStore } from './with-services.ts'

export interface SetOptions {
  store: string
  strongPasswords?: 'on' | 'off'
}

export function set(config: Config, options: SetOptions): Promise<void> {
  return withStore(config, options.store, async ({ db }, store) => {
    const strongPasswords = options.strongPasswords ? options.strongPasswords === 'on' : store.strongPasswords
    await db.update(stores).set({ strongPasswords }).where(eq(stores.id, store.id))
    console.log(`strong-passwords ${strongPasswords ? 'on' : 'off'}`)
  })
}
