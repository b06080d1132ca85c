export const BRAND = { clay: '#a5451f', leaf: '#2f7350', cream: '#fff6e8' }

/** A bean that sprouts a leaf, centred on the origin and about `size` units tall. */
export function emblem(size: number, ink: string, ground: string): string {
  return `<g transform="scale(${size / 100}) rotate(18)">
    <ellipse cy="16" rx="26" ry="34" fill="${ink}"/>
    <path d="M1-19C-15 4 15 26-1 51" fill="none" stroke="${ground}" stroke-width="5"/>
    <path d="M2-23C0-42 12-53 31-53 32-35 21-23 2-23ZM-4-23C-19-22-28-30-29-44-14-45-4-37-4-23Z" fill="${ink}"/>
  </g>`
}

/** Fills its square, so it survives being cropped to a circle. */
export const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="960" height="960" viewBox="-50 -50 100 100">
  <rect x="-50" y="-50" width="100" height="100" fill="${BRAND.clay}"/>${emblem(62, BRAND.cream, BRAND.clay)}
</svg>`
