import { Login } from '../features/account/login.tsx'
import type { Screens } from './bundles.ts'

export const screens: Screens = { login: Login }

export { default as css } from '../features/account/phone-field.module.css?inline'
