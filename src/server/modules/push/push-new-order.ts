import type { Services } from '../../services.ts'

// UNWRITTEN
export async function pushNewOrder(_services: Services, _orderId: number): Promise<void> {}
