import theme from './theme.module.css?inline'

const sheets = import.meta.glob<string>(['./*.module.css', '!./theme.module.css'], {
  query: '?inline',
  import: 'default',
  eager: true,
})

/** The theme comes first, so that a component's rule wins a tie with its resets. */
export const kitCss = theme + Object.values(sheets).join('')
