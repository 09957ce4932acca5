#!/usr/bin/env node
// The `fifteen` command of the npm package. It is bundled to out/command/fifteen.js.
import { resolve } from 'node:path';
import { description, productName, version } from '../../package.json';
import { reportFailure } from '../machine/failure.ts';
import { launchGame } from '../machine/launch.ts';

const HELP = `${productName} ${version}: ${description}

Usage: fifteen [options]

  --board="1 2 3/4 5 0/7 8 6"  Practise on this board: "/" splits the rows and 0 is the gap
  --user-data-dir=FOLDER       Keep scores and settings in this folder
  -v, --version                Print the version
  -h, --help                   Print this help

Other options go to Electron.`;

const args = process.argv.slice(2);
const packageFolder = resolve(import.meta.dirname, '..', '..');

if (args.includes('--help') || args.includes('-h')) console.log(HELP);
else if (args.includes('--version') || args.includes('-v')) console.log(version);
else await launchGame(packageFolder, args).catch(reportFailure);
