import { Login } from '../features/account/entry/login.tsx'
import { Register } from '../features/account/entry/register.tsx'
import type { Screens } from '../runtime/context.ts'

export const screens: Screens = { login: Login, register: Register }

export const css = Object.values(
  import.meta.glob<string>('../features/account/{entry,forms,codes}/*.module.css', {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
).join('')
