// npm runs this twice when it installs from git, and one build is enough. What is packed is always built anew.
import { giveUp, npmSucceeds } from './programs.mjs'
import { needsBuild, ROOT } from './staleness.mjs'

const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '')
if ((isPacking || needsBuild()) && !npmSucceeds(['run', 'build'], ROOT)) giveUp('The build failed.')
