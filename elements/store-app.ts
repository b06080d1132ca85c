import type { Declaration, Description } from './declaration.ts'

export const storeApp: Declaration = { tag: 'store-app', attributes: [], showsMenu: true }

export const appDescription: Description = {
  declaration: storeApp,
  summary: 'The whole shop, as a full page.',
  attributes: {},
}
