import { boolean, enums, integer, nullable, number, optional, record, string, type } from 'superstruct'

/** A `Quote`, as it is checked when read from the browser's storage. */
export const SavedQuote = type({
  lines: record(string(), optional(type({ unitPrice: integer(), points: integer() }))),
  totals: type({
    subtotal: integer(),
    saleDiscount: integer(),
    voucherDiscount: integer(),
    pointsRedeemed: integer(),
    pointsDiscount: integer(),
    serviceCharge: integer(),
    tax: integer(),
    taxIncluded: boolean(),
    shipping: integer(),
    insurance: integer(),
    fee: integer(),
    rounding: integer(),
    total: integer(),
  }),
  voucherCode: nullable(string()),
  points: type({ balance: integer(), value: integer(), expected: integer() }),
  kilometres: nullable(number()),
  storeDelivery: nullable(type({ cost: integer(), refusal: nullable(enums(['too_far', 'under_minimum'])) })),
  hasCouriers: boolean(),
  hasWhatsappTracking: boolean(),
  readyAt: nullable(string()),
})
