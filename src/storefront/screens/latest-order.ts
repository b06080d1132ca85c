export { default as css } from '../features/orders/order-again.module.css?inline'
export { OrderBanners } from '../features/orders/order-again.tsx'
