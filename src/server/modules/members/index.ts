// Registering, signing in, and a member's own account.
export { installMembers } from './install-members.ts'
export { loadPhoto } from './profile/photos.ts'
export { discardRegistrations, forgetExpiredRegistrations } from './registrations.ts'
export { memberRoutes } from './routes.ts'
