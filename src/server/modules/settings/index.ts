// The owner's settings, and going live.
export { settingsRoutes } from './routes.ts'
