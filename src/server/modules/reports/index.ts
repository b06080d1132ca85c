// Read-only figures across the earlier modules, and the checks of the books.
export { customerDetail, lockOwnMember } from './customers/directory.ts'
export { examine, type Finding } from './doctor/examine.ts'
export { reportRoutes } from './routes.ts'
