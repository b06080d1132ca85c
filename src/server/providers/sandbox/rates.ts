import type { InsuranceKind } from '../../../domain/fulfilment/courier-insurance.ts'
import { billedKilometres, type CourierGroup } from '../../../domain/fulfilment/delivery.ts'
import { straightLineMetres } from '../../../domain/places/straight-line.ts'
import { sumBy } from '../../../domain/sum.ts'
import type { Localized } from '../../platform/text/localized.ts'
import { canCarry, type Parcel, parcelValue, type Rate, type Service } from '../couriers/courier.ts'

interface Tariff extends Service, Pick<Rate, 'duration' | 'hours'> {
  base: number
  perKm: number
  /** For each kilogram, or part of one, after the first. */
  perKg: number
  maxKm: number
  insurance: InsuranceKind
  terms: Localized[]
}

const PRETEND: Localized = {
  en: 'This is a test courier. Nothing is really collected or delivered.',
  id: 'Ini kurir uji coba. Tidak ada barang yang benar-benar dijemput atau diantar.',
}
const within = (kilometres: number): Localized => ({
  en: `It delivers up to ${kilometres} km from the outlet.`,
  id: `Pengiriman paling jauh ${kilometres} km dari outlet.`,
})

/** Invented couriers: "uji" means test, and "contoh" sample. */
// oxfmt-ignore
const TARIFFS: Tariff[] = [
  {
    courierId: 'kurir-uji', courierName: 'Kurir Uji', serviceCode: 'instant', serviceName: 'Instant', group: 'Instant',
    base: 8000, perKm: 2000, perKg: 500, maxKm: 40, insurance: 'optional',
    duration: { from: 1, to: 2, unit: 'hours' }, hours: null, terms: [PRETEND, within(40)],
  },
  {
    courierId: 'mobil-contoh', courierName: 'Mobil Contoh', serviceCode: 'car', serviceName: 'Langsung', group: 'Instant',
    base: 25_000, perKm: 4000, perKg: 500, maxKm: 60, insurance: 'none',
    duration: { from: 1, to: 3, unit: 'hours' }, hours: null, terms: [PRETEND, within(60)],
  },
  {
    courierId: 'antar-contoh', courierName: 'Antar Contoh', serviceCode: 'same_day', serviceName: 'Hari Ini', group: 'Same Day',
    base: 8000, perKm: 1000, perKg: 1000, maxKm: 40, insurance: 'included',
    duration: { from: 4, to: 6, unit: 'hours' }, hours: { start: '08:00', end: '17:00' }, terms: [PRETEND, within(40)],
  },
  {
    courierId: 'paket-uji', courierName: 'Paket Uji', serviceCode: 'regular', serviceName: 'Reguler', group: 'Regular',
    base: 8000, perKm: 20, perKg: 6000, maxKm: Infinity, insurance: 'optional',
    duration: { from: 2, to: 3, unit: 'days' }, hours: null, terms: [],
  },
  {
    courierId: 'kilat-contoh', courierName: 'Kilat Contoh', serviceCode: 'overnight', serviceName: 'Besok Sampai', group: 'Express',
    base: 16_000, perKm: 30, perKg: 12_000, maxKm: Infinity, insurance: 'optional',
    duration: { from: 1, to: 1, unit: 'days' }, hours: null, terms: [PRETEND],
  },
  {
    courierId: 'kargo-contoh', courierName: 'Kargo Contoh', serviceCode: 'truck', serviceName: 'Truk', group: 'Cargo',
    base: 40_000, perKm: 15, perKg: 2000, maxKm: Infinity, insurance: 'required',
    duration: { from: 4, to: 7, unit: 'days' }, hours: null, terms: [PRETEND],
  },
]

const PRICE_STEP = 500
const INSURED_SHARE = 0.005
const LEAST_INSURANCE_FEE = 1000

const roundUp = (amount: number): number => Math.ceil(amount / PRICE_STEP) * PRICE_STEP

export function sandboxRates(parcel: Parcel): Rate[] {
  const metres = straightLineMetres(parcel.from, parcel.to)
  const extraKg = Math.max(0, Math.ceil(sumBy(parcel.items, (item) => item.grams * item.quantity) / 1000) - 1)
  const fee = Math.max(LEAST_INSURANCE_FEE, roundUp(parcelValue(parcel) * INSURED_SHARE))
  const able = TARIFFS.filter((tariff) => metres <= tariff.maxKm * 1000 && canCarry(tariff, parcel))
  return able.map(({ base, perKm, perKg, insurance, maxKm: _maxKm, terms: _terms, ...service }) => ({
    ...service,
    price: roundUp(base + perKm * billedKilometres(metres) + perKg * extraKg),
    insurance: { kind: insurance, fee: ['optional', 'required'].includes(insurance) ? fee : 0 },
  }))
}

export function sandboxTerms(courierId: string, group: CourierGroup): Localized[] {
  return TARIFFS.find((tariff) => tariff.courierId === courierId && tariff.group === group)?.terms ?? []
}
