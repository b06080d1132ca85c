// What staff do to orders.
export { cardsFor } from './cards.ts'
export { boardRoutes } from './routes.ts'
export { forgetPrints, printNewTable } from './tickets/prints.ts'
