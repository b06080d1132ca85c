// Couriers' rates and bookings.
export { receiveBookingNotice } from './couriers/apply-update.ts'
export { type Booking, loadBookings } from './couriers/bookings.ts'
export { followWithCourier, requestBooking } from './couriers/follow-order.ts'
export { COURIER_JOBS, dropCourierJobs } from './couriers/jobs.ts'
export { chosenRate, hasCouriers, hasParcelCouriers, ratesFor } from './couriers/rates.ts'
export { SENT_BY_STAFF, STAGE_TEXTS } from './couriers/texts.ts'
export { toWireRate } from './couriers/wire-rates.ts'
export { fulfilmentRoutes } from './routes.ts'
