import type { Config } from '../../modules/services.ts'
import { changeStore } from '../../modules/stores/index.ts'
import { withStore } from './with-services.ts'

export interface SetOptions {
  store: string
  strongPasswords?: 'on' | 'off'
}

export function set(config: Config, options: SetOptions): Promise<void> {
  return withStore(config, options.store, async ({ db }, store) => {
    const strongPasswords = options.strongPasswords ? options.strongPasswords === 'on' : store.strongPasswords
    await changeStore(db, store.id, { strongPasswords })
    console.log(`strong-passwords ${strongPasswords ? 'on' : 'off'}`)
  })
}
