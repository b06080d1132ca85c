// The settings page asks the server from the browser, which meets the same refusals as a shopper's would.
void (async function checkConnection() {
  const { __, sprintf } = wp.i18n
  const notice = document.getElementById('etalase-connection')
  if (!notice) return
  const { server = '', store = '', outlet = '' } = notice.dataset

  /** @param {string} path */
  const ask = (path) => fetch(`${server}/api/en/${store}${path}`, { credentials: 'omit', cache: 'no-store' })

  /** @returns {Promise<[tone: string, text: string]>} */
  async function verdict() {
    if (location.protocol === 'https:' && server.startsWith('http:'))
      return [
        'error',
        __('This site uses https, so the server address must start with https too.', 'etalase'),
      ]
    const reply = await ask('/store')
    if (reply.status === 403) {
      if ((await reply.json()).error.error_tagging === 'STORE_SUSPENDED')
        return ['error', __('Your store is suspended. Ask whoever runs its server.', 'etalase')]
      const advice = __('Your store does not allow this site yet. Allow %s in the console.', 'etalase')
      return ['error', sprintf(advice, location.origin)]
    }
    if (reply.status === 404) return ['error', sprintf(__('The server has no store “%s”.', 'etalase'), store)]
    const { name } = (await reply.json()).data
    if (outlet && (await ask(`/outlet/${outlet}`)).status === 404)
      return ['error', sprintf(__('The store has no outlet “%s”.', 'etalase'), outlet)]
    return ['success', sprintf(__('Connected to %s.', 'etalase'), name)]
  }

  const [tone, text] = await verdict().catch(() => [
    'error',
    sprintf(__('No Etalase server answered at %s.', 'etalase'), server),
  ])
  notice.classList.replace('notice-info', `notice-${tone}`)
  notice.firstElementChild?.replaceChildren(text)
})()
