import { Profile } from '../features/account/profile/profile.tsx'
import type { Screens } from '../runtime/context.ts'

export const screens: Screens = { profile: Profile }

export const css = Object.values(
  import.meta.glob<string>(
    ['../features/account/*.module.css', '../features/account/{forms,codes}/*.module.css'],
    { query: '?inline', import: 'default', eager: true },
  ),
).join('')
