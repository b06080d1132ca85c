export const HOME = {
  name: 'Rumah',
  address: 'Jl. Melati No. 5, RT 03/RW 02',
  country_id: 'ID',
  state_id: 34,
  city_id: 3404,
  subdistrict_id: 340407,
  postal_code: '55281',
  lat: -7.7713,
  lon: 110.3775,
}
