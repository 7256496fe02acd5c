#!/usr/bin/env node
import { ThreeTrios } from '../threeTrios.ts';

void ThreeTrios.main(process.argv.slice(2)).then((status) => (process.exitCode = status));
