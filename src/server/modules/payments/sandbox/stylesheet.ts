export const STYLESHEET_PATH = '/sandbox/pay.css'

/** It has none of the store's colours: like a real gateway's page, it is plainly somewhere else. */
export const STYLESHEET = `:root {
  color-scheme: light dark;
  --page: light-dark(#f1f3f7, #0e1014);
  --card: light-dark(#fff, #1a1d23);
  --text: light-dark(#1a1d23, #f1f3f6);
  --muted: light-dark(#565c68, #b0b6c2);
  --line: light-dark(#e2e5ea, #30343d);
  --primary: light-dark(#3d3fc4, #b1b4ff);
  --warning: light-dark(#7d3e00, #ffbb66);
}
* { box-sizing: border-box; margin: 0; }
body {
  display: grid; place-items: center; min-height: 100dvh; padding: 16px;
  background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 15px/1.4 system-ui, -apple-system, 'Segoe UI', Roboto, Arial, sans-serif;
}
main { display: grid; gap: 12px; width: 100%; max-width: 420px; text-align: center; }
.notice {
  padding: 12px 16px; border: 1px dashed; border-radius: 14px; font-size: 14px; text-wrap: balance;
  color: var(--warning); background: color-mix(in srgb, var(--warning) 8%, var(--card));
}
.card { display: grid; padding: 28px 24px 20px; border-radius: 20px; background: var(--card); box-shadow: 0 8px 32px #00000014; }
h1 { color: var(--muted); font-size: 13px; font-weight: 600; }
h2 { font-size: 15px; }
.store { margin-top: 12px; font-size: 17px; font-weight: 600; }
.amount { font-size: 36px; font-weight: 700; font-variant-numeric: tabular-nums; }
dl { margin: 20px 0; border-top: 1px solid var(--line); }
dl div { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 16px; padding: 12px 0; border-bottom: 1px solid var(--line); }
dt { flex: none; color: var(--muted); }
dd { font-weight: 600; font-variant-numeric: tabular-nums; text-align: end; }
form { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; margin-bottom: 8px; }
form h2, form .primary { grid-column: 1 / -1; }
.button {
  display: grid; place-items: center; min-height: 48px; padding: 8px; border: 1px solid var(--muted); border-radius: 999px;
  background: none; color: inherit; font: inherit; font-weight: 600; text-decoration: none; cursor: pointer;
}
.button:hover { background: var(--page); }
.primary, .primary:hover { border-color: transparent; background: var(--primary); color: var(--card); }
.primary:hover { opacity: 0.9; }
.link { display: grid; place-items: center; justify-self: center; min-height: 44px; padding: 0 12px; color: var(--primary); }
:focus-visible { outline: 2px solid var(--primary); outline-offset: 2px; }
.result { margin-bottom: 16px; padding: 16px; border-radius: 14px; background: color-mix(in srgb, currentColor 9%, var(--card)); }
.result h2 { font-size: 17px; }
.result p { margin-top: 4px; color: var(--muted); font-size: 14px; }
.paid { color: light-dark(#146c36, #6fd694); }
.failed { color: light-dark(#b92020, #ff9a92); }
.expired { color: var(--warning); }
`
