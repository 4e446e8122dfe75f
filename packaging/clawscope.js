#!/usr/bin/env node
// The npm package's command.
require("./start.cjs").start(__dirname, process.argv.slice(2));
