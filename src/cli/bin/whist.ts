#!/usr/bin/env node
import { Whist } from '../whist.ts';

void Whist.main(process.argv.slice(2)).then((status) => (process.exitCode = status));
