import { AccountPage } from '../features/account/account-page.tsx'
import type { Screens } from './bundles.ts'

export const screens: Screens = { account_detail: AccountPage }

export { default as css } from '../features/account/avatar.module.css?inline'
