// Live updates, push to staff, and the tracking link.
export { MESSAGE_JOBS, queueMessages } from './jobs.ts'
export { notificationRoutes } from './routes.ts'
export { sendsTrackingLinks } from './tracking-link/send-link.ts'
