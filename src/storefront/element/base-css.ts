import routeScreen from '../screens/route-screen.module.css?inline'
import { kitCss } from '../ui/kit-styles.ts'
import cartButton from './cart-button.module.css?inline'
import { HOST_CSS } from './host-css.ts'
import routeView from './route-view.module.css?inline'

/** What every element needs. Each bundle of screens brings the rest of its own. */
export const baseCss = HOST_CSS + kitCss + routeView + routeScreen + cartButton
