import { AccountPage } from '../features/account/account-page.tsx'
import type { Screens } from '../runtime/context.ts'

export const screens: Screens = { account_detail: AccountPage }

export const css = Object.values(
  import.meta.glob<string>('../features/account/*.module.css', {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
).join('')
