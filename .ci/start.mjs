// `npm start`. npm passes a signal only to its own child, and Debian's shell does not pass it on, so the script
// has `exec` put this process in the shell's place. Its second half is for Windows, which has no `exec`.
import './bootstrap.mjs'

process.argv.splice(2, 0, 'demo')
await import(new URL('../dist/server/cli.js', import.meta.url).href)
