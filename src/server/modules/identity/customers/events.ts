export interface DeletedMember {
  storeId: number
  customerId: number
  phone: string
  at: number
}

export interface DeletedCustomerType {
  storeId: number
  id: number
  name: string
}

declare module '../../services.ts' {
  interface Events {
    /** The member is locked. Each module forgets what it knows of them, or throws to keep the account. */
    memberDeleting: DeletedMember
    /** A module that still needs the type throws. */
    customerTypeDeleting: DeletedCustomerType
  }
}
