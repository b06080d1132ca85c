// The owner's settings, and going live.
export { keysChange } from './keys-change.ts'
export { settingsRoutes } from './routes.ts'
