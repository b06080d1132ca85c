export const PARCEL = 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9M8 5.25l8 4.5'
export const POT =
  'M5 11h14v6a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3zM3 11h18M9 7.5c-1.5-2 1.5-2 0-4M15 7.5c-1.5-2 1.5-2 0-4'
export const HOUSE = 'M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10M10 20v-5h4v5'
