export const STYLESHEET = `:root {
  color-scheme: light dark;
  --surface: light-dark(#fff, #16181d);
  --text: light-dark(#1a1d23, #f1f3f6);
  --primary: light-dark(#0f66a3, #8cc4ff);
  --land: light-dark(#eceee9, #20242b);
}
* { box-sizing: border-box; margin: 0; }
body { background: var(--land); color: var(--text); font: 15px/1.4 system-ui, sans-serif; }
main { display: flex; flex-direction: column; height: 100dvh; min-height: 340px; }
.notice { padding: 8px 16px; background: light-dark(#fff1cc, #3d3012); font-size: 13px; text-align: center; }
.map { flex: 1; min-height: 0; margin-bottom: -20px; overflow: hidden; }
svg { display: block; width: 100%; height: 100%; stroke-linecap: round; stroke-linejoin: round; }
.blocks { fill: light-dark(#dfe2dc, #292e37); stroke: light-dark(#dfe2dc, #292e37); stroke-width: 4; }
.park { fill: light-dark(#c9e7c3, #20392a); }
.trees { fill: light-dark(#a5d39e, #2c5139); }
.river { fill: none; stroke: light-dark(#b1d8f2, #1d3c55); stroke-width: 18; }
.street { fill: none; stroke: light-dark(#fff, #3a414d); stroke-width: 12; }
.street.main { stroke: light-dark(#ffeab0, #55503d); stroke-width: 16; }
.route { fill: none; stroke: var(--primary); stroke-width: 5; }
.route.planned { stroke-dasharray: 0 9; opacity: 0.7; }
.pin, .rider { stroke: var(--surface); stroke-width: 2.5; }
.outlet { fill: light-dark(#b45309, #ffbb66); }
.home { fill: light-dark(#146c36, #6fd694); }
.rider, .radar { fill: var(--primary); }
.radar { opacity: 0.15; }
.glyph { fill: none; stroke: var(--surface); stroke-width: 1.7; }
.card { position: relative; padding: 16px max(16px, 50% - 240px); border-radius: 20px 20px 0 0; background: var(--surface); box-shadow: 0 -2px 16px #0002; }
h1 { font-size: 18px; outline: none; }
.waybill { font-size: 13px; opacity: 0.75; }
.steps, .actions:not(:empty) { display: flex; gap: 8px; margin-top: 12px; }
.steps span { flex: 1; height: 5px; border-radius: 3px; background: light-dark(#dfe2e6, #3a414d); }
.steps .done { background: var(--primary); }
form { flex: auto; }
button { width: 100%; min-height: 44px; border: 1px solid var(--primary); border-radius: 22px; background: none; color: var(--primary); font: inherit; font-weight: 600; cursor: pointer; }
button.skip { background: var(--primary); color: var(--surface); }
button:focus-visible { outline: 2px solid var(--primary); outline-offset: 2px; }
@media (prefers-reduced-motion: no-preference) {
  .radar { animation: radar 2s ease-out infinite; }
}
@keyframes radar { from { scale: 0.1; opacity: 0.5; } to { opacity: 0; } }
`

/** The forms work without it. It spares the framing page's history, and follows the trip without reloading. */
export const SCRIPT = `const main = document.querySelector('main')
const calm = matchMedia('(prefers-reduced-motion: reduce)')
const holdStill = () => calm.matches && main.querySelector('svg').pauseAnimations()
let turn = Promise.resolve()

async function show(url, method) {
  const response = await fetch(url, { method })
  if (!response.ok) return
  const next = new DOMParser().parseFromString(await response.text(), 'text/html').querySelector('main')
  if (next.dataset.stage === main.dataset.stage) return
  main.dataset.stage = next.dataset.stage
  const parts = next.querySelectorAll('[data-part]')
  main.querySelectorAll('[data-part]').forEach((part, index) => (part.innerHTML = parts[index].innerHTML))
  for (const button of main.querySelectorAll('button')) {
    if (next.querySelector('.' + button.className)) continue
    if (button === document.activeElement) main.querySelector('h1').focus()
    button.form.remove()
  }
  holdStill()
}

// One at a time, so that an old answer never replaces a newer one. After a failure, the next poll catches up.
const queue = (url, method) => (turn = turn.then(() => show(url, method)).catch(() => {}))

function poll() {
  if (main.querySelector('form')) setTimeout(() => queue(location.href, 'GET').then(poll), 2000)
}

main.addEventListener('submit', (event) => {
  event.preventDefault()
  queue(event.target.action, 'POST')
})
holdStill()
poll()
`
