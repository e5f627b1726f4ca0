// The programs that the tests need from the operating system.
import { spawnSync } from 'node:child_process'
import { exec } from './toolchain.mjs'

const prints = (program, ...args) => Boolean(spawnSync(program, args, { encoding: 'utf8' }).stdout?.trim())
const onPath = (...programs) => programs.some((program) => prints('sh', '-c', 'command -v "$1"', 'sh', program))

const NEEDS = {
  git: () => onPath('git'),
  'git-lfs': () => onPath('git-lfs'),
  // It makes the key that a test signs commits with.
  'openssh-client': () => onPath('ssh-keygen'),
  bubblewrap: () => process.platform !== 'linux' || onPath('bwrap'),
  chromium: () => onPath('chromium', 'chromium-browser', 'google-chrome'),
  'fonts-wqy-microhei': () => process.platform !== 'linux' || prints('fc-list', ':lang=zh'),
  // It saves the documents that are reviewed.
  'libreoffice-writer-nogui': () => onPath('soffice'),
  // The projects that `conductor done` is tested on.
  make: () => onPath('make'),
  'golang-go': () => onPath('go'),
  cargo: () => onPath('cargo'),
  // A harness gets a PATH with only the system's programs, so a pytest in pyenv or a venv is not enough.
  maven: () => onPath('mvn'),
  'default-jdk-headless': () => onPath('javac'),
  gcc: () => onPath('cc'),
  'python3-venv': () => prints('python3', '-m', 'ensurepip', '--version'),
  'python3-pytest': () =>
    prints(process.platform === 'linux' ? '/usr/bin/python3' : 'python3', '-m', 'pytest', '--version'),
}

const missing = () => Object.keys(NEEDS).filter((name) => !NEEDS[name]())

/** Installs what is missing when run as root with apt. Otherwise says how, and leaves those tests to fail. */
export function installSystemPackages() {
  if (missing().length > 0 && process.getuid?.() === 0 && onPath('apt-get')) {
    const options = { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
    exec('apt-get', ['update', '-qq'], options)
    exec('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...missing()], options)
  }
  const names = missing().join(' ')
  if (names) console.error(`Some tests will fail until these are installed. On Debian: sudo apt-get install ${names}`)
}
