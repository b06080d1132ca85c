export { VoucherChips } from '../features/vouchers/voucher-chips.tsx'
export { default as css } from '../features/vouchers/vouchers.module.css?inline'
