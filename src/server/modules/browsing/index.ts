// What a shopper reads before ordering: the store, its outlets and its menu.
export { browsingRoutes } from './routes.ts'
