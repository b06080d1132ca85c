import type { ReactNode } from 'react'

// UNWRITTEN
export const OrderWatch = ({ children }: { children: ReactNode }): ReactNode => children
export const useWaitingCount = (): number => 0
