// What staff do to orders.
export { boardRoutes } from './routes.ts'
