export { Tracking } from '../features/orders/tracking.tsx'

export const css = Object.values(
  import.meta.glob<string>(
    ['../features/orders/detail/*.module.css', '../entities/order/goods-list.module.css'],
    {
      query: '?inline',
      import: 'default',
      eager: true,
    },
  ),
).join('')
