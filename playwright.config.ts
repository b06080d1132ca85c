import { defineConfig, type Project } from '@playwright/test'
import { INSECURE_HOST } from './tests/browser/support/loopback.ts'

const BLINK_SETTINGS = [
  // Playwright's own, for a mouse, which this flag would otherwise replace.
  'primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
  // Each journey starts with an empty cache, and would fetch and decode screens of photos that it never scrolls to.
  ...['Unknown', 'Offline', 'Slow2G', '2G', '3G', '4G'].map((speed) => `lazyLoadingImageMarginPx${speed}=0`),
]

/** Mozilla's own build, driven through WebDriver BiDi. A fixture walls it off from other hosts. */
const firefox: Project = {
  name: 'firefox',
  testDir: 'tests/browser/gallery',
  grepInvert: /@chromium/,
  // Starting a worker's Firefox costs as much as several of these tests.
  workers: 2,
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: {
      executablePath: process.env.FIREFOX,
      // Without this variable, a release build ignores the first preference and asks for its settings without end.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
      firefoxUserPrefs: {
        'services.settings.server': 'data:,#remote-settings-dummy/v1',
        'network.dns.localDomains': INSECURE_HOST,
        'network.dns.disabled': true,
        // The driver's clicks do not reach a frame that is in another process.
        'fission.webContentIsolationStrategy': 0,
        // Each test has a new window, which would use none of what these prepare or keep.
        'dom.ipc.processPrelaunch.enabled': false,
        'browser.newtab.preload': false,
        'places.history.enabled': false,
        // Frames are drawn in software.
        'layout.frame_rate': 30,
      },
    },
  },
}

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/seed-demo.ts',
  fullyParallel: true,
  forbidOnly: true,
  // One more than the cores, as a journey spends part of its time waiting.
  workers: 3,
  timeout: 90_000,
  // An order's status is polled every 5 s.
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    actionTimeout: 15_000,
  },
  projects: [
    {
      name: 'chromium',
      testIgnore: process.env.WORDPRESS ? [] : 'wordpress.spec.ts',
      use: {
        // Tests would wait for each animation, and axe cannot judge a colour that is still changing.
        contextOptions: { reducedMotion: 'reduce' },
        launchOptions: {
          executablePath: process.env.CHROMIUM,
          args: [
            `--blink-settings=${BLINK_SETTINGS.join()}`,
            // No test can reach another host, even by mistake.
            `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1`,
          ],
        },
      },
    },
    ...(process.env.FIREFOX ? [firefox] : []),
  ],
})
