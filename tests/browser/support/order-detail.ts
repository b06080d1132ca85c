import type { Locator, Page } from '@playwright/test'
import { heading } from './steps.ts'

type Scope = Page | Locator

export const ORDERS = '<store-order></store-order>'

export const addressOf = (order: { id: number }) => ({ at: `/#/account/order/${order.id}` })
export const statusCard = (scope: Scope) => scope.locator('[part~=order-status]')
export const status = (scope: Scope) => statusCard(scope).getByRole('heading')
export const step = (scope: Scope) => statusCard(scope).locator('[aria-current=step]')
export const bar = (scope: Scope) => scope.locator('[part~=action-bar]:visible').last()
export const driver = (scope: Scope) => scope.locator('[part~=order-driver]')
export const sheet = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true })
export const card = (page: Page, title: string | RegExp) =>
  page.locator('section').filter({ has: heading(page, title) })
